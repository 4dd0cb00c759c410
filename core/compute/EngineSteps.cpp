// The part of Engine::State that takes a request through its steps: an automatic threshold, and then the figures or the
// pair.

#include "core/compute/EngineState.h"

#include <cmath>
#include <utility>

namespace pixtally {

void runAllScans(std::span<ScanPlanner> planners, Backend& backend, ProgressPacer& pacer, std::size_t tilesAfter) {
    for (;;) {
        std::vector<Scan*> scans;
        std::size_t later = tilesAfter;
        for (ScanPlanner& planner : planners)
            later += planner.nextScans(scans);
        if (scans.empty())
            return;
        pacer.expectLater(later);
        backend.scanner.run(scans, pacer);
    }
}

void Engine::State::forgetAllBut(const FramePtr& frame) {
    if (std::exchange(m_rememberedFrame, frame) == frame)
        return;
    for (auto& [purpose, planner] : m_planners)
        planner.forget();
    m_pairs = PairPlanner();
}

MeasureStep Engine::State::stepsWith(bool remembers, const Progress& progress) {
    return [this, remembers, &progress](const std::string& purpose, const Request& request) {
        Result result;
        run(needsDoubles(request), [&](Backend& backend) {
            ScanPlanner own;
            ScanPlanner& planner = remembers ? m_planners[purpose] : own;
            planner.setRequest(request);
            backend.store.dropDeadPlanes(); // The planner may just have let go of the last frame.
            ProgressPacer pacer(interruptible(progress, &planner));
            runAllScans({&planner, 1}, backend, pacer, 0);
            result = planner.result();
        });
        return result;
    };
}

Result Engine::State::measure(Request request, bool remembers, const Progress& progress,
                              const std::vector<Bins>* pooledBins) {
    if (request.isPair)
        request.settings = forPair(*request.frame, request.settings);
    checkRequest(request); // Here, wrong settings cost nothing that is remembered.
    if (remembers)
        forgetAllBut(request.frame);
    const MeasureStep step = stepsWith(remembers, progress);
    const std::optional<double> level = settleThreshold(request, step);
    const auto thresholds = level && request.isPair ? pairThresholds(request, step) : std::nullopt;
    Result result;
    if (!level || (request.isPair && !thresholds)) {
        result.channels = measuredChannels(*request.frame, request.settings);
        result.bins.resize(result.channels.size());
        result.regions.resize(request.isPair ? 0 : request.regions.size());
        result.pairs.resize(request.isPair ? request.regions.size() : 0);
    } else if (request.isPair) {
        ChannelPair pair =
            channelPair(request, pooledBins != nullptr ? *pooledBins : pairBins(request, pairExtremes(request, step)));
        pair.thresholds = *thresholds;
        run(true, [&](Backend& backend) {
            PairPlanner own(false);
            result = (remembers ? m_pairs : own).measure(request, pair, backend.pairs, interruptible(progress));
        });
    } else {
        result = step("figures", request);
    }
    if (level && !std::isnan(*level))
        result.thresholdLevel = level;
    return result;
}

} // namespace pixtally
