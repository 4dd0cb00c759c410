#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"
#include "tests/bench/engine/PeerProgram.h"
#include "tests/bench/engine/Scenes.h"

#include <cstdio>
#include <thread>

namespace pixtally::bench {
namespace {

// One in each cell of 16 x 16 pixels, 13 wide.
LabelPlane discsOn(int side) {
    const Size size{side, side};
    const int inRow = side / 16;
    LabelCutter cutter(size);
    for (int disc = 0; disc < inRow * inRow; ++disc) {
        std::vector<Span> spans;
        for (int down = -6; down <= 6; ++down) {
            const auto across = static_cast<int>(std::sqrt(6.5 * 6.5 - down * down));
            spans.push_back(
                {disc / inRow * 16 + 8 + down, disc % inRow * 16 + 8 - across, disc % inRow * 16 + 9 + across});
        }
        cutter.add(disc, spans);
    }
    return {size, std::size_t{1} * inRow * inRow, cutter.finish()};
}

// 0 without CuPy.
double bincountsMs(int side) {
    const std::vector<double> printed = numbersFrom("python3 " BENCH_DIR "/cupy_bincounts.py " + std::to_string(side));
    return printed.empty() ? 0 : printed.front();
}

} // namespace

void benchObjects(Bench& bench) {
    const FramePtr frame = makeScene(bench.side, {"", SampleType::UInt16, 1}, Scene::Smooth);
    const LabelPlane discs = discsOn(bench.side);
    std::vector<std::array<double, 3>> figures(discs.count());
    double kernelsMs = 0;
    double transfersMs = 0;
    const double ours = medianWallMs([&] {
        const EngineTimings before = bench.engine.timings();
        const LabelSums sums = bench.engine.sumLabels(frame, {}, "0", discs);
        kernelsMs = bench.engine.timings().kernelsMs - before.kernelsMs;
        transfersMs =
            bench.engine.timings().uploadMs + bench.engine.timings().readBackMs - before.uploadMs - before.readBackMs;
        // On all cores, as the program does.
        std::vector<std::jthread> workers(std::thread::hardware_concurrency());
        for (std::size_t worker = 0; worker < workers.size(); ++worker) {
            workers[worker] = std::jthread([&, first = figures.size() * worker / workers.size(),
                                            end = figures.size() * (worker + 1) / workers.size()] {
                for (ObjectIndex object = first; object < end; ++object) {
                    const ObjectSums own = sums.of(object);
                    figures[object] = {own.count, own.sum, own.stddev};
                }
            });
        }
    });
    for (ObjectIndex object = 0; object < discs.count(); object += 997) {
        double sum = 0;
        for (const Span& span : discs.spansOf(object)) {
            for (int x = span.begin; x < span.end; ++x)
                sum += frame->channels.front().plane->value(x, span.y);
        }
        if (figures[object][0] != 137 || figures[object][1] != sum)
            throw std::runtime_error("An object's sum is wrong.");
    }
    const double theirs = bench.withPeers && bench.isGpu() ? bincountsMs(bench.side) : 0;
    std::printf("\nCount, sum and spread of %zu discs on %d x %d pixels of 16 bits, in ms.\n\n"
                "| Kernels | Transfers | Whole call | CuPy | Ratio |\n|---|---|---|---|---|\n| %.2f | %.1f | %.1f | "
                "%.1f | %.1f |\n",
                discs.count(), bench.side, bench.side, kernelsMs, transfersMs, ours, theirs, theirs / ours);
}

} // namespace pixtally::bench
