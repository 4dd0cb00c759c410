#include "core/compute/Engine.h"

#include "core/compute/EngineState.h"

#include <limits>

namespace pixtally {
namespace {

// Bounds the tallies that measureEach() holds beside its results.
constexpr std::size_t regionsAtOnce = 64;

// Runs scans until every planner has its result.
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

std::size_t tilesOf(const Request& request) {
    return request.frame->channels.size() * request.frame->channels.front().plane->grid().tileCount();
}

// The pixels of within whose value is in the range or, with isInverse, is not.
Mask selection(Backend& backend, const ChannelView& view, ValueRange range, bool isInverse, const Mask& within,
               const Progress& progress) {
    const std::vector<int> tiles = view.tilesUnder(within.tilesDifferentFrom(Mask(within.size())));
    const std::size_t step = std::min(backend.store.tilesPerSlice(*view.recipe), 1024);
    Mask selected(within.size());
    MaskTile storage;
    for (std::size_t start = 0; start < tiles.size(); start += step) {
        if (start > 0)
            reportProgress(progress, static_cast<double>(start) / static_cast<double>(tiles.size()));
        const std::vector<int> slice(tiles.begin() + start, tiles.begin() + std::min(start + step, tiles.size()));
        std::vector<MaskBits> found = backend.finder.inRange(view, range, slice);
        for (std::size_t i = 0; i < slice.size(); ++i) {
            if (const MaskTile* allowed = view.pixelsOf(within, slice[i], storage)) {
                std::ranges::transform(found[i], allowed->bits, found[i].begin(),
                                       [&](auto bits, auto mask) { return (isInverse ? ~bits : bits) & mask; });
                view.addToFrame(selected, slice[i], found[i]);
            }
        }
    }
    return selected;
}

} // namespace

Engine::Engine(EngineOptions options) : m_state(std::make_unique<State>(std::move(options))) {}

Engine::~Engine() = default;

const DeviceInfo& Engine::device() const {
    return m_state->device();
}

EngineTimings Engine::timings() const {
    return m_state->timings();
}

void Engine::warmUp(SampleType type) {
    // Some drivers finish building a kernel only when it is first launched.
    const Size size{2, 1};
    const auto frame = std::make_shared<const Frame>(makeFrame({std::make_shared<const Plane>(size, type)}));
    const Request request{frame, {.threshold = Threshold{{0, 1}}}, {{1, Mask::firstPixels(size, 1)}}};
    measureEach({&request, 1});
}

Result Engine::measure(const Request& request, const Progress& progress) {
    checkRequest(request); // Here, wrong settings cost nothing that is remembered.
    m_state->run(needsDoubles(*request.frame, request.settings.processing), [&](Backend& backend) {
        ScanPlanner& planner = m_state->planner();
        planner.setRequest(request);
        backend.store.dropDeadPlanes(); // The planner may just have let go of the last frame.
        ProgressPacer pacer(progress);
        runAllScans({&planner, 1}, backend, pacer, 0);
    });
    return m_state->planner().result();
}

std::vector<Result> Engine::measureEach(std::span<const Request> requests, const Progress& progress) {
    const auto takesDoubles = [](const Request& each) { return needsDoubles(*each.frame, each.settings.processing); };
    std::size_t tilesAfter = 0;
    for (const Request& request : requests) {
        checkRequest(request);
        tilesAfter += tilesOf(request);
    }
    std::vector<Result> results;
    ProgressPacer pacer(progress);
    while (!requests.empty()) {
        std::size_t count = 0;
        for (std::size_t regions = 0; count < requests.size() && regions < regionsAtOnce; ++count) {
            regions +=
                std::max<std::size_t>(requests[count].regions.size(), 1) * requests[count].frame->channels.size();
            tilesAfter -= tilesOf(requests[count]);
        }
        m_state->run(std::ranges::any_of(requests.first(count), takesDoubles), [&](Backend& backend) {
            std::vector<ScanPlanner> planners(count);
            for (std::size_t i = 0; i < count; ++i)
                planners[i].setRequest(requests[i]);
            runAllScans(planners, backend, pacer, tilesAfter);
            for (const ScanPlanner& planner : planners)
                results.push_back(planner.result());
        });
        requests = requests.subspan(count);
    }
    return results;
}

Mask Engine::select(const FramePtr& frame, const Processing& processing, const std::string& channel, ValueRange range,
                    const Mask& within, const Progress& progress) {
    checkMaskSize(within.size(), frame->size());
    const ChannelView view(*frame, processing, findChannel(*frame, processing, channel));
    Mask selected;
    m_state->run(needsDoubles(*frame, processing),
                 [&](Backend& backend) { selected = selection(backend, view, range, false, within, progress); });
    return selected;
}

Mask Engine::selectExcluded(const FramePtr& frame, const Processing& processing, const std::string& channel,
                            const Mask& within, const Progress& progress) {
    checkMaskSize(within.size(), frame->size());
    const ChannelView view(*frame, processing, findChannel(*frame, processing, channel));
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Mask selected(within.size());
    if (!isInteger(view.info.type) || view.rules.nodata || !view.exclusions.empty()) {
        m_state->run(needsDoubles(*frame, processing), [&](Backend& backend) {
            selected = selection(backend, view, {-infinity, infinity}, true, within, progress);
        });
    }
    return selected;
}

void Engine::readTiles(const FramePtr& frame, const Processing& processing, const std::string& channel,
                       std::span<const int> tiles, const TileSink& sink) {
    const RecipePtr recipe = recipeFor(*frame, processing, findChannel(*frame, processing, channel));
    if (recipe->plane) {
        for (const int tile : tiles)
            sink(tile, recipe->plane->tile(tile));
        return;
    }
    const std::size_t bytes = recipe->tileBytes();
    std::vector<std::byte> samples;
    while (!tiles.empty()) {
        std::size_t count = 0;
        m_state->run(needsDoubles(*frame, processing), [&](Backend& backend) {
            count = std::min<std::size_t>(
                {tiles.size(), 16, static_cast<std::size_t>(backend.store.tilesPerSlice(*recipe))});
            samples.resize(count * bytes);
            backend.store.read(*recipe, tiles.first(count), samples.data());
        });
        for (std::size_t i = 0; i < count; ++i)
            sink(tiles[i], &samples[i * bytes]);
        tiles = tiles.subspan(count);
    }
}

} // namespace pixtally
