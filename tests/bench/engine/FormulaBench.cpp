#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"

#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// On a GPU the kernels' time, else the wall time.
double timeRequests(Bench& bench, const std::function<Request()>& next, Result& last) {
    return medianMs([&] {
        const Request request = next();
        const double before = bench.engine.timings().kernelsMs;
        const double wall = wallMs([&] { last = bench.engine.measureEach({&request, 1}).front(); });
        return bench.isGpu() ? bench.engine.timings().kernelsMs - before : wall;
    });
}

// Over the pixels where it is finite.
double plainMean(const Frame& frame, const std::function<double(double a, double b, double c)>& value) {
    long double sum = 0;
    std::int64_t count = 0;
    for (int y = 0; y < frame.size().height; ++y) {
        for (int x = 0; x < frame.size().width; ++x) {
            const auto at = [&](int channel) { return frame.channels[channel].plane->value(x, y); };
            if (const double each = value(at(0), at(1), at(2)); std::isfinite(each)) {
                sum += each;
                ++count;
            }
        }
    }
    return static_cast<double>(sum / count);
}

void requireClose(double actual, double wanted) {
    if (!(std::abs(actual - wanted) <= 1e-7 * std::abs(wanted)))
        throw std::runtime_error("A figure is wrong.");
}

} // namespace

void benchFormulas(Bench& bench) {
    const FramePtr frame = makeScene(bench.side, {"", SampleType::UInt16, 3}, Scene::Smooth);
    const std::vector<RegionMask> whole{{1, Mask::full(frame->size())}};
    Result result;
    int offset = 0; // Another one each time, so that no tile is found in the cache.
    const auto corrected = [&] {
        const Definition definition =
            Definition::parse("v = (c0 - c1 + " + std::to_string(++offset) + ") / c2", FormulaUse::Channel);
        return Request{
            frame, {.processing = {.definitions = {definition}}, .bins = {256, ValueRange{-2, 2}}}, whole, true};
    };
    const double formulaMs = timeRequests(bench, corrected, result);
    requireClose(
        result.regions[0]->front().statistics.mean.value_or(0),
        plainMean(*frame, [&](double a, double b, double c) { return static_cast<float>((a - b + offset) / c); }));

    const Request pair{.frame = frame,
                       .settings = {.channels = {"0", "1"}, .bins = {256, ValueRange{0, 65536}}},
                       .regions = whole,
                       .isPair = true};
    const double pairMs = timeRequests(
        bench, [&] { return Request(pair); }, result);
    const PairSums& sums = result.pairs[0]->sums;
    requireClose(static_cast<double>(sums.product / sums.count), plainMean(*frame, [&](double a, double b, double) {
                     return static_cast<double>((a - sums.centre[0] - sums.offset[0]) *
                                                (b - sums.centre[1] - sums.offset[1]));
                 }));

    std::pair<double, double> peerMs;
#ifdef WITH_OPENCV
    if (bench.withPeers && !bench.isGpu())
        peerMs = correctAndPairWithOpenCv(flattened(*frame));
#endif
    const double readingMs = bench.timePlainKernel(*frame, false) / 3;
    std::printf("\nFormulas and pairs on %d x %d pixels of 16 bits, in ms.\n\n"
                "| Case | Pixtally | Reading the inputs | Ratio to it | OpenCV | OpenCV's ratio to ours "
                "|\n|---|---|---|---|---|---|\n",
                bench.side, bench.side);
    const auto print = [&](const char* name, double ours, int inputs, double theirs) {
        std::printf("| %s | %.3f | %.3f | %.2f | %.1f | %.2f |\n", name, ours, inputs * readingMs,
                    ours / (inputs * readingMs), theirs, theirs / ours);
    };
    print("Dark and flat", formulaMs, 3, peerMs.first);
    print("Joint histogram and Pearson", pairMs, 2, peerMs.second);
}

} // namespace pixtally::bench
