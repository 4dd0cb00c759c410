#include "core/compute/Pool.h"

#include "core/compute/EngineState.h"
#include "core/compute/PairPool.h"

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

    Scan partOf(const Scan& ofStack) const {
        const auto& [narrowed, plain] = m_views.at(ofStack.view->info.name);
        Scan part(varied(ofStack.view->threshold ? narrowed : plain, ofStack.view->variation), ofStack.region,
                  ofStack.binning, ofStack.summarise);
        part.findsFirst = ofStack.findsFirst;
        part.isForExtremes = ofStack.isForExtremes;
        if (ofStack.failure)
            return part;
        if (ofStack.region)
            part.setMask(*m_masks.at(*ofStack.region));
        else
            part.setMask(Mask::full(plain->frameSize));
        return part;
    }

private:
    std::map<std::string, std::pair<ChannelViewPtr, ChannelViewPtr>> m_views; // With and without the threshold.
    std::map<RegionId, const Mask*> m_masks;
};

// Nothing joins the totals before all parts are through, because a device that fails has them run again.
void addFrame(Backend& backend, const StackFrame& frame, std::span<Scan* const> totals, ProgressPacer& pacer) {
    std::vector<Scan> parts;
    std::vector<Scan*> scans;
    parts.reserve(totals.size());
    scans.reserve(totals.size());
    for (const Scan* total : totals)
        scans.push_back(&parts.emplace_back(frame.partOf(*total)));
    backend.scanner.run(scans, pacer);
    for (std::size_t i = 0; i < totals.size(); ++i) {
        totals[i]->tally.addFrame(parts[i].tally, parts[i].view->rules);
        if (parts[i].failure)
            totals[i]->failure = parts[i].failure;
    }
}

} // namespace

struct Pool::State {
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
    ProgressPacer pacer(engine.m_state->interruptible(progress));
    for (std::span<Scan* const> left = state.scans; !left.empty();) {
        const auto next = left.first(std::min(frameScansAtOnce, left.size()));
        engine.m_state->run(needsDoubles(*request.frame, request.settings.processing),
                            [&](Backend& backend) { addFrame(backend, frame, next, pacer); });
        left = left.subspan(next.size());
    }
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

} // namespace pixtally
