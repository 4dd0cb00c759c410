#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"

#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// The peers count in floats or add up in them, so they get some slack.
void check(const std::string& who, const std::vector<Answer>& answers, const std::vector<Answer>& truth, double slack) {
    for (std::size_t i = 0; i < truth.size(); ++i) {
        double miscounted = 0;
        double total = 0;
        for (std::size_t bin = 0; bin < answers[i].counts.size(); ++bin) {
            miscounted += std::abs(answers[i].counts[bin] - truth[i].counts[bin]);
            total += truth[i].counts[bin];
        }
        const double tolerance = slack > 0 ? slack * truth[i].mean : 1e-9 * truth[i].stddev;
        if (!(miscounted <= slack * total && std::abs(answers[i].mean - truth[i].mean) <= tolerance &&
              std::abs(answers[i].stddev - truth[i].stddev) <= tolerance))
            throw std::runtime_error(who + " gave a wrong result.");
    }
}

std::vector<Answer> answersOf(const Result& result) {
    std::vector<Answer> answers;
    for (const ChannelResult& channel : *result.regions.front()) {
        Answer answer{{}, channel.statistics.mean.value_or(NAN), channel.statistics.stddev.value_or(NAN)};
        for (int bin = 0; bin < result.bins[0].count; ++bin)
            answer.counts.push_back(static_cast<double>(channel.histogram.at(bin)));
        answers.push_back(std::move(answer));
    }
    return answers;
}

std::optional<PeerRun> runPeer([[maybe_unused]] const Bench& bench, [[maybe_unused]] const FlatImage& image,
                               [[maybe_unused]] const FlatMask& mask) {
#ifdef WITH_CUDA
    if (bench.withPeers && bench.engine.device().platform.find("CUDA") != std::string::npos)
        return measureWithCuda(image, mask);
#endif
#ifdef WITH_OPENCV
    if (bench.withPeers && !bench.isGpu())
        return measureWithOpenCv(image, mask);
#endif
    return std::nullopt;
}

struct CallTimes {
    double wall = 0;
    double kernels = 0;
    double upload = 0;
    double readBack = 0;
};

// measureEach() reuses no result, and the planes stay on the device.
CallTimes timeCall(Engine& engine, const Request& request) {
    std::array<std::vector<double>, 3> parts;
    const double wall = medianMs([&] {
        const EngineTimings before = engine.timings();
        const double ms = wallMs([&] { engine.measureEach({&request, 1}); });
        parts[0].push_back(engine.timings().kernelsMs - before.kernelsMs);
        parts[1].push_back(engine.timings().uploadMs - before.uploadMs);
        parts[2].push_back(engine.timings().readBackMs - before.readBackMs);
        return ms;
    });
    return {wall, quantile(parts[0], 0.5), quantile(parts[1], 0.5), quantile(parts[2], 0.5)};
}

double timeMeanStdDev(Bench& bench, const Request& request) {
    return bench.timeBackend([&] {
        for (const ChannelInfo& channel : measuredChannels(*request.frame, {})) {
            Scan scan(makeView(*request.frame, {}, channel), std::nullopt, {}, true);
            scan.setMask(request.regions.front().mask);
            const Progress none;
            ProgressPacer pacer(none);
            bench.backend.scanner.run({&scan}, pacer);
        }
    });
}

void benchScene(Bench& bench, const Format& format, Scene scene, const std::vector<std::pair<Mask, FlatMask>>& areas) {
    const FramePtr frame = makeScene(bench.side, format, scene);
    const FlatImage image = flattened(*frame);
    const double plainMs = bench.timePlainKernel(*frame, false);
    for (std::size_t area = 0; area < areas.size(); ++area) {
        const auto& [mask, flatMask] = areas[area];
        // Live, a request leaves out the percentiles of floats, which no peer computes.
        const Request request{frame, {.bins = {image.bins(), ValueRange{0, image.rangeEnd()}}}, {{1, mask}}, true};
        const std::vector<Answer> truth = trueAnswers(image, flatMask);
        const double uploadedBefore = bench.engine.timings().uploadMs;
        check("Pixtally", answersOf(bench.engine.measureEach({&request, 1}).front()), truth, 0);
        const double firstUpload = bench.engine.timings().uploadMs - uploadedBefore;
        const CallTimes times = timeCall(bench.engine, request);
        std::printf("| %s | %s | %s | %.3f | %.3f | %.3f | %.3f | %.3f | %.3f |", format.name,
                    sceneNames[static_cast<int>(scene)], areaNames[area], times.kernels, times.wall,
                    area == 0 ? firstUpload : times.upload, times.readBack, timeMeanStdDev(bench, request), plainMs);
        if (const std::optional<PeerRun> peer = runPeer(bench, image, flatMask)) {
            check(peer->name, peer->answers, truth, 1e-2);
            std::printf(" %s %.3f + %.3f | %.2f |\n", peer->name.c_str(), peer->histogramMs, peer->momentsMs,
                        (peer->histogramMs + peer->momentsMs) / times.wall);
        } else {
            std::printf(" | |\n");
        }
    }
}

} // namespace

void benchScans(Bench& bench) {
    std::printf("\nHistogram, mean and standard deviation of %d x %d pixels, in ms. The upload of a whole image is the "
                "first, with its pixels.\n\n"
                "| Format | Scene | Region | Kernels | Call | Upload | Read-back | meanStdDev alone | Plain read | "
                "Peer | Ratio to the call |\n"
                "|---|---|---|---|---|---|---|---|---|---|---|\n",
                bench.side, bench.side);
    std::vector<std::pair<Mask, FlatMask>> areas;
    for (const Area area : {Area::Whole, Area::Disc, Area::Strokes}) {
        const Mask mask = makeArea(bench.side, area);
        areas.emplace_back(mask, flattened(mask));
    }
    for (const Format& format : formats) {
        for (const Scene scene : {Scene::Smooth, Scene::Noise, Scene::OneValue}) {
            if ((bench.format.empty() || bench.format == format.name) && (scene == Scene::Smooth || !bench.smoothOnly))
                benchScene(bench, format, scene, areas);
        }
    }
}

} // namespace pixtally::bench
