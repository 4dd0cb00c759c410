#include "core/compute/Pool.h"

#include "core/compute/EngineState.h"
#include "core/compute/PairPool.h"
#include "core/compute/ScanOrder.h"

#include <map>
#include <utility>

namespace pixtally {
namespace {

// Bounds the tallies of one frame that are held at once.
constexpr std::size_t frameScansAtOnce = 48;

bool areAlike(const ChannelInfo& some, const ChannelInfo& other) {
    return some.name == other.name && some.type == other.type;
}

auto depthOf(const std::vector<ChannelInfo>& channels) {
    const auto stored =
        std::ranges::find_if(channels, [](const ChannelInfo& channel) { return channel.saturation.has_value(); });
    const ChannelInfo& deciding = stored != channels.end() ? *stored : channels.front();
    return std::pair(deciding.bitDepth, deciding.saturation);
}

// One frame's part in the scans of a stack.
class StackFrame {
public:
    // The frame is judged by the stack's bit depth and saturation level.
    StackFrame(const Request& request, std::vector<ChannelInfo> channels, const std::vector<ChannelInfo>& ofStack) {
        for (ChannelInfo& channel : channels) {
            channel.saturation = ofStack[m_views.size()].saturation;
            const ChannelViewPtr view = makeView(*request.frame, request.settings, channel);
            m_views[channel.name] = {view, withoutThreshold(view)};
        }
        for (const RegionMask& region : request.regions)
            m_masks[region.id] = &region.mask;
    }

    // With an area, it reads nothing outside that.
    Scan partOf(const ScanOrder& order, std::optional<PixelRect> area = {}) const {
        const auto& [narrowed, plain] = m_views.at(order.channel);
        Scan part(varied(order.isNarrowed ? narrowed : plain, order.variation), order.region, order.binning,
                  order.summarise);
        part.findsFirst = order.findsFirst;
        part.isForExtremes = order.isForExtremes;
        if (order.region && !m_masks.contains(*order.region))
            return part;
        Mask mask = order.region ? *m_masks.at(*order.region) : Mask::full(plain->frameSize);
        if (area)
            mask.combine(Mask::rectangle(mask.size(), *area), MaskOp::Intersect);
        part.setMask(mask);
        return part;
    }

private:
    std::map<std::string, std::pair<ChannelViewPtr, ChannelViewPtr>> m_views; // With and without the threshold.
    std::map<RegionId, const Mask*> m_masks;
};

// How far the samples that these recipes read lie from a pixel, if those that use them reach so far.
Size marginFor(const std::vector<RecipePtr>& recipes, Size reach = {}) {
    Size most = reach;
    for (const RecipePtr& recipe : recipes) {
        const int scale = recipe->kind == ChannelRecipe::Kind::Bayer ? 2 : 1;
        const Size own = marginFor(recipe->inputs, {reach.width * scale + recipe->convolution.width / 2,
                                                    reach.height * scale + recipe->convolution.height / 2});
        most = {std::max(most.width, own.width), std::max(most.height, own.height)};
    }
    return most;
}

} // namespace

struct Pool::State {
    // Runs scans on one frame, a few at a time. None is handed out before it is through, because a device that fails
    // has them run again.
    static void runParts(Engine& engine, const Request& request, std::size_t count,
                         const std::function<Scan(std::size_t)>& partAt, const Progress& progress,
                         const std::function<void(std::size_t, const Scan&)>& take) {
        ProgressPacer pacer(engine.m_state->interruptible(progress));
        std::vector<Scan> parts;
        parts.reserve(frameScansAtOnce);
        for (std::size_t first = 0; first < count; first += frameScansAtOnce) {
            engine.m_state->run(needsDoubles(request), [&](Backend& backend) {
                parts.clear();
                std::vector<Scan*> running;
                for (std::size_t i = first; i < std::min(first + frameScansAtOnce, count); ++i)
                    running.push_back(&parts.emplace_back(partAt(i)));
                backend.scanner.run(running, pacer);
            });
            for (std::size_t i = 0; i < parts.size(); ++i)
                take(first + i, parts[i]);
        }
    }

    void planPass() {
        scans.clear();
        planner.nextScans(scans);
        // A channel's scans follow each other, so that they find its derived tiles still in the cache.
        std::ranges::stable_sort(
            scans, {}, [](const Scan* scan) -> const auto& { return scan->view->info.name; });
    }

    std::optional<PairPool> pairs;
    ScanPlanner planner;
    std::vector<Scan*> scans;          // What the planner wants from this pass.
    std::vector<ChannelInfo> channels; // Those of the deepest frame so far.
    std::vector<RegionId> regions;
    int frame = 0; // Within the pass.
    bool isPlanned = false;
    bool mustStartOver = false; // The tallies are of no use, so the rest of this pass is skipped.
};

Pool::Pool() : m_state(std::make_unique<State>()) {}

Pool::~Pool() = default;

void Pool::add(Engine& engine, const Request& asked, const Progress& progress) {
    State& state = *m_state;
    const bool wasSound = !std::exchange(state.mustStartOver, true); // Stays set if anything below throws.
    Request request = asked;
    const MeasureStep step = engine.m_state->stepsWith(false, progress);
    if (request.isPair) {
        if (!state.pairs)
            state.pairs.emplace();
        state.pairs->add(request, step, [&](const Request& frame, const std::vector<Bins>& bins) {
            return engine.m_state->measure(frame, false, progress, &bins);
        });
        return;
    }
    checkRequest(request);
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    if (state.channels.empty()) {
        state.regions.resize(request.regions.size());
        std::ranges::transform(request.regions, state.regions.begin(), &RegionMask::id);
        state.channels = channels;
    }
    if (!std::ranges::equal(channels, state.channels, areAlike) ||
        !std::ranges::equal(request.regions, state.regions, {}, &RegionMask::id))
        throw Error(ErrorCode::FramesDiffer, {std::to_string(state.frame)});
    ++state.frame;
    if (depthOf(channels) > depthOf(state.channels)) {
        state.channels = channels;
        return;
    }
    if (!wasSound)
        return;
    settleThreshold(request, step);
    if (!std::exchange(state.isPlanned, true)) {
        state.planner.setStack(request, state.channels);
        state.planPass();
    }

    const StackFrame frame(request, channels, state.channels);
    const auto partAt = [&](std::size_t index) {
        const Scan& total = *state.scans[index];
        return frame.partOf(ScanOrder::of(total), total.failure ? std::optional(PixelRect()) : std::nullopt);
    };
    State::runParts(engine, request, state.scans.size(), partAt, progress, [&](std::size_t index, const Scan& part) {
        Scan& total = *state.scans[index];
        total.tally.addFrame(part.tally, part.view->rules);
        if (part.failure)
            total.failure = part.failure;
    });
    state.mustStartOver = false;
}

bool Pool::needsAnotherPass() {
    State& state = *m_state;
    if (state.pairs)
        return state.pairs->needsAnotherPass();
    state.frame = 0;
    if (state.mustStartOver || !state.isPlanned) {
        state.isPlanned = false;
        return std::exchange(state.mustStartOver, false);
    }
    for (Scan* scan : state.scans)
        scan->hasAllFrames = !scan->failure;
    state.mustStartOver = true;
    state.planPass();
    state.mustStartOver = false;
    return !state.scans.empty();
}

Result Pool::result() const {
    return m_state->pairs ? m_state->pairs->result() : m_state->planner.result();
}

void Pool::plan(const Request& request) {
    checkRequest(request);
    m_state->planner.setStack(request, measuredChannels(*request.frame, request.settings));
    m_state->isPlanned = true;
    m_state->planPass();
}

std::string Pool::orders() const {
    std::vector<ScanOrder> all;
    all.reserve(m_state->scans.size());
    for (const Scan* scan : m_state->scans)
        all.push_back(ScanOrder::of(*scan));
    return ordersToBytes(all);
}

void Pool::addTallies(std::string_view bytes) {
    PieceTallies tallies;
    tallies.addBytes(bytes);
    for (const auto& [index, entry] : tallies.entries()) {
        Scan& total = *m_state->scans.at(index);
        total.tally.addFrame(entry.tally, total.view->rules);
    }
}

Size Pool::marginOfPieces(const Request& request) {
    std::vector<RecipePtr> recipes;
    for (const ChannelInfo& channel : measuredChannels(*request.frame, request.settings))
        std::ranges::copy(makeView(*request.frame, request.settings, channel)->recipes(), std::back_inserter(recipes));
    return marginFor(recipes);
}

std::string Pool::tallyPiece(Engine& engine, const Request& request, const FramePiece& piece, std::string_view orders,
                             const Progress& progress) {
    PieceTallies tallies;
    const std::vector<ScanOrder> wanted = ordersFromBytes(orders);
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    const StackFrame frame(request, channels, channels);
    const auto partAt = [&](std::size_t index) { return frame.partOf(wanted[index], piece.rect); };
    State::runParts(engine, request, wanted.size(), partAt, progress, [&](std::size_t index, const Scan& part) {
        if (part.failure)
            throw *part.failure;
        PieceTallies::Entry entry{.frameOfFirst = piece.frame};
        entry.tally.addFrame(part.tally, part.view->rules);
        tallies.add(index, entry);
    });
    return tallies.toBytes();
}

std::string Pool::merged(std::span<const std::string_view> tallies) {
    PieceTallies all;
    for (const std::string_view some : tallies)
        all.addBytes(some);
    return all.toBytes();
}

} // namespace pixtally
