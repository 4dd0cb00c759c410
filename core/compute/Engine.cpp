#include "core/compute/Engine.h"

#include "core/compute/EngineState.h"

#include <cmath>
#include <limits>

namespace pixtally {
namespace {

// Bounds the tallies that measureEach() holds beside its results.
constexpr std::size_t regionsAtOnce = 64;

// Such a request cannot share its launches with others.
bool takesSteps(const Request& request) {
    const std::optional<Threshold>& threshold = request.settings.threshold;
    return request.isPair || (threshold && threshold->method != Threshold::Method::Typed);
}

std::size_t tilesOf(const Request& request) {
    return request.frame->channels.size() * request.frame->channels.front().plane->grid().tileCount();
}

struct Selection {
    // Leaves the gaps out, or throws the first if there is no sink for them.
    void addSlice(PixelFinder& finder, std::span<const int> slice, const TileSupply& supply, const GapSink& sink) {
        const std::vector<int> tiles = sortedOnce({slice.begin(), slice.end()});
        for (const TileSupply::Gap& gap : supply.gapsOf(view.recipes())) {
            if (!within.touches(gap.spoiled))
                continue;
            if (!sink)
                throw gap.error;
            sink(gap.error.at(gap.spoiled));
            within.combine(Mask::rectangle(within.size(), gap.spoiled), MaskOp::Subtract);
        }
        std::vector<MaskBits> found = finder.inRange(view, range, tiles, supply);
        MaskTile storage;
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            if (const MaskTile* allowed = view.pixelsOf(within, tiles[i], storage)) {
                std::ranges::transform(found[i], allowed->bits, found[i].begin(),
                                       [&](auto bits, auto mask) { return (isInverse ? ~bits : bits) & mask; });
                view.addToFrame(selected, tiles[i], found[i]);
            }
        }
    }

    const ChannelView& view;
    ValueRange range;
    bool isInverse;
    Mask within;
    Mask selected{within.size()};
};

} // namespace

Mask Engine::State::select(const ChannelView& view, bool needsDoubles, ValueRange range, bool isInverse,
                           const Mask& within, const Progress& progress, const GapSink& gap) {
    std::size_t sliceTiles = 0;
    run(needsDoubles,
        [&](Backend& backend) { sliceTiles = std::min(backend.store.tilesPerSlice(*view.recipe), 1024); });
    Selection selection{view, range, isInverse, within};
    MaskSizeGuard guard;
    forEachSlice(view.recipes(), view.tilesUnder(within.usedTiles()), sliceTiles, progress, Urgency::InTurn,
                 [&](std::span<const int> slice, const TileSupply& supply) {
                     run(needsDoubles,
                         [&](Backend& backend) { selection.addSlice(backend.finder, slice, supply, gap); });
                     guard.check(selection.selected, slice.size());
                 });
    return selection.selected;
}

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
    return m_state->measure(request, true, progress);
}

std::vector<Result> Engine::measureEach(std::span<const Request> requests, const Progress& progress) {
    const auto takesDoubles = [](const Request& each) { return needsDoubles(each); };
    std::vector<Result> results;
    if (std::ranges::any_of(requests, takesSteps)) {
        for (const Request& request : requests)
            results.push_back(m_state->measure(request, false, progress));
        return results;
    }
    std::size_t tilesAfter = 0;
    for (const Request& request : requests) {
        checkRequest(request);
        tilesAfter += tilesOf(request);
    }
    ProgressPacer pacer(m_state->interruptible(progress));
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

std::optional<Threshold> Engine::settledThreshold(Request request, const Progress& progress,
                                                  std::optional<double>* level) {
    request.quick = false;
    const std::optional<double> found = settleThreshold(request, m_state->stepsWith(false, progress));
    if (level != nullptr)
        *level = found && !std::isnan(*found) ? found : std::nullopt;
    return request.settings.threshold;
}

Mask Engine::selectCells(const FramePtr& frame, const Settings& settings, const std::vector<Bins>& bins,
                         const std::vector<bool>& gate, const Mask& within, const Progress& progress) {
    checkMaskSize(within.size(), frame->size());
    const ChannelPair pair = channelPair({frame, forPair(*frame, settings)}, bins);
    Mask selected;
    m_state->run(true, [&](Backend& backend) {
        selected = backend.pairs.select(pair, gate, within, m_state->interruptible(progress));
    });
    return selected;
}

Mask Engine::select(const FramePtr& frame, const Processing& processing, const std::string& channel, ValueRange range,
                    const Mask& within, const Progress& progress, const GapSink& gap) {
    checkMaskSize(within.size(), frame->size());
    const ChannelView view(*frame, processing, findChannel(*frame, processing, channel));
    return m_state->select(view, needsDoubles(*frame, processing), range, false, within, progress, gap);
}

Mask Engine::selectExcluded(const FramePtr& frame, const Processing& processing, const std::string& channel,
                            const Mask& within, const Progress& progress, const GapSink& gap) {
    checkMaskSize(within.size(), frame->size());
    const ChannelView view(*frame, processing, findChannel(*frame, processing, channel));
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (isInteger(view.info.type) && !view.rules.nodata && view.exclusions.empty())
        return Mask(within.size());
    return m_state->select(view, needsDoubles(*frame, processing), {-infinity, infinity}, true, within, progress, gap);
}

LabelSums Engine::sumLabels(const FramePtr& frame, const Processing& processing, const std::string& channel,
                            const LabelPlane& plane, const Progress& progress) {
    const ChannelInfo info = findChannel(*frame, processing, channel);
    checkMaskSize(plane.size(), info.size);
    const RecipePtr recipe = ChannelRecipes(*frame, processing, info).marked(info);
    std::size_t sliceTiles = 0;
    m_state->run(true, [&](Backend& backend) { sliceTiles = backend.store.tilesPerSlice(*recipe); });
    LabelSums sums(plane);
    const auto sumSlice = [&](std::span<const int> slice, const TileSupply& supply) {
        for (const TileSupply::Gap& gap : supply.gapsOf({recipe})) {
            if (!objectsInGap(plane, gap.error.at(gap.spoiled), info.kind == ChannelInfo::Kind::Bayer).empty())
                throw gap.error;
        }
        m_state->run(true, [&](Backend& backend) { backend.labels.sum(*recipe, slice, supply, sums); });
    };
    forEachSlice({recipe}, inBands(plane.usedTiles(), plane.grid(), recipe->bandColumns()), sliceTiles, progress,
                 Urgency::InTurn, sumSlice);
    return sums;
}

void Engine::readTiles(const FramePtr& frame, const Processing& processing, const std::string& channel,
                       std::span<const int> tiles, const TileWalk& walk) {
    const ChannelInfo info = findChannel(*frame, processing, channel);
    const RecipePtr recipe = ChannelRecipes(*frame, processing, info).marked(info);
    if (recipe->plane) {
        forEachTile(*recipe->plane, tiles, walk);
        return;
    }
    const std::size_t bytes = recipe->tileBytes();
    std::vector<std::byte> samples;
    const auto readSlice = [&](std::span<const int> slice, const TileSupply& supply) {
        for (const TileSupply::Gap& gap : supply.gapsOf({recipe})) {
            if (!walk.gap)
                throw gap.error;
            walk.gap(gap.error.at(gap.spoiled));
        }
        samples.resize(slice.size() * bytes);
        m_state->run(needsDoubles(*frame, processing) || recipe->expression,
                     [&](Backend& backend) { backend.store.read(*recipe, slice, samples.data(), supply); });
        for (std::size_t i = 0; i < slice.size(); ++i)
            walk.sink(slice[i], &samples[i * bytes]);
    };
    forEachSlice({recipe}, tiles, recipe->tilesAtOnce(), walk.progress, walk.urgency, readSlice);
}

} // namespace pixtally
