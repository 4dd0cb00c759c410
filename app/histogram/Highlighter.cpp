#include "app/histogram/Highlighter.h"

#include "app/document/RegionEdits.h"
#include "app/histogram/RangeChoices.h"
#include "app/text/ErrorText.h"
#include "app/text/SettingsText.h"
#include "core/mask/Resample.h"
#include "core/stats/Thresholds.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr OverlayStyle highlightStyle{0xfff34d, 190, 230};

// The name of the channel that the threshold looks at, if there is one.
std::optional<std::string> thresholdChannelOf(const Frame& frame, const Settings& settings) {
    if (!settings.threshold || settings.processing.bayer)
        return std::nullopt;
    return findThresholdChannel(frame, settings).name;
}

// With a view, it takes only a glance where all would take long.
Highlighter::Found findPixels(const Snapshot& snapshot, const std::string& channel, ValueRange range,
                              const Highlighter::Gate* gate, std::optional<PixelRect> view, const EngineTurn& turn) {
    constexpr std::size_t mostTiles = 1024;
    FramePtr frame = snapshot.request.frame;
    Settings settings = snapshot.request.settings;
    settings.threshold = turn.engine.settledThreshold(snapshot.request, turn.pause);
    Mask searched(frame->size());
    Mask background(frame->size());
    for (const RegionMask& each : snapshot.request.regions) {
        if (const RegionPtr region = snapshot.region(each.id); !region || region->visible)
            (each.isBackground ? background : searched).combine(each.mask, MaskOp::Add);
    }
    const bool isGlance =
        view && !frame->isInMemory() && searched.usedTiles().size() + background.usedTiles().size() > mostTiles;
    if (isGlance) {
        const Size full = snapshot.image->frame->size();
        const FramePtr level = snapshot.image->levelForGlance(*view, mostTiles / 4, settings.processing);
        if (!level)
            return {.marks = {{Mask(frame->size())}}, .isGlance = true};
        const Mask inView = Mask::rectangle(frame->size(), resampled(*view, full, frame->size()));
        frame = level;
        for (Mask* mask : {&searched, &background}) {
            mask->combine(inView, MaskOp::Intersect);
            *mask = resampled(*mask, frame->size());
        }
    }
    const GapSink gaps = isGlance ? [](const Error&) {} : GapSink();
    const auto select = [&](const std::string& name, ValueRange values, const Mask& within) {
        if (!settings.processing.bayer)
            return turn.engine.select(frame, settings.processing, name, values, within, turn.pause, gaps);
        Mask pixels(frame->size());
        for (const ChannelInfo& each : measuredChannels(*frame, settings))
            pixels.combine(turn.engine.select(frame, settings.processing, each.name, values, within, turn.pause, gaps),
                           MaskOp::Add);
        return pixels;
    };
    if (const std::optional<Threshold>& threshold = settings.threshold)
        searched = select(thresholdChannelOf(*frame, settings).value_or(""), threshold->range, searched);
    searched.combine(background, MaskOp::Add);
    if (frame->pixelCount)
        searched.combine(Mask::firstPixels(frame->size(), *frame->pixelCount), MaskOp::Intersect);
    if (gate != nullptr) {
        settings.threshold.reset();
        settings.pair.channels = gate->channels;
    }
    const Mask pixels = gate != nullptr
                            ? turn.engine.selectCells(frame, settings, gate->bins, gate->cells, searched, turn.pause)
                            : select(channel, range, searched);
    // Marks keep lone pixels visible when zoomed out. Where there are many, that would overstate their share.
    const bool areFew = pixels.count() < searched.count() / 20;
    return {areFew ? makeMarks(pixels, highlightStyle) : PixelMarks{{pixels}, highlightStyle}, pixels.count(),
            searched.count(), isGlance, isGlance ? Mask() : resampled(pixels, snapshot.image->frame->size())};
}

} // namespace

Highlighter::Highlighter(Workspace& work)
    : m_document(work.document), m_tasks(work.tasks), m_messages(work.messages), m_scene(work.scene),
      m_layer(work.scene.addMarkLayer()) {
    Scene& scene = work.scene;
    connect(&scene, &Scene::viewMoved, this, [this] {
        if (m_found && m_found->isGlance && !m_regionWanted)
            searchSoon();
    });
    connect(this, &Highlighter::changed, this, &Highlighter::showMarks);
    connect(&m_document, &Document::valuesRescaled, this, [this] { clear(); });
    connect(&m_document, &Document::imageChanged, this, [this] {
        m_found.reset();
        if (m_gate && m_gate->channels != pairChannelsOf(m_document))
            clear();
        searchSoon();
    });
    connect(&m_document, &Document::regionsChanged, this, &Highlighter::searchSoon);
    connect(&m_document, &Document::settingsChanged, this, [this] {
        if (m_gate && m_gate->channels != pairChannelsOf(m_document))
            clear();
        searchSoon();
    });
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(120);
    connect(&m_restTimer, &QTimer::timeout, this, &Highlighter::search);
}

void Highlighter::showMarks() {
    m_scene.setMarks(m_layer,
                     m_found && m_showsMarks ? std::shared_ptr<const PixelMarks>(m_found, &m_found->marks) : nullptr);
}

void Highlighter::setMarksShown(bool shown) {
    m_showsMarks = shown;
    showMarks();
}

void Highlighter::setRange(std::optional<ValueRange> range) {
    const bool hadGate = std::exchange(m_gate, nullptr) != nullptr;
    if (std::exchange(m_range, range) != range || hadGate)
        restart();
}

void Highlighter::setGate(Gate gate) {
    m_range.reset();
    m_gate = std::make_shared<const Gate>(std::move(gate));
    restart();
}

void Highlighter::restart() {
    m_dirty = hasPick();
    if (std::exchange(m_regionWanted, false)) // That search may take minutes.
        cancel(m_task);
    if (!hasPick()) {
        cancel(m_task);
        m_found.reset();
    }
    search();
    emit changed();
}

std::vector<ChannelInfo> Highlighter::channels() const {
    return m_document.effectiveSettings().processing.bayer ? std::vector<ChannelInfo>() : m_document.measured();
}

std::string Highlighter::channel() const {
    const std::vector<ChannelInfo> measured = channels();
    if (measured.empty())
        return {};
    for (const std::string& name :
         {m_channel, thresholdChannelOf(*m_document.image()->measured, m_document.effectiveSettings()).value_or("")}) {
        if (std::ranges::count(measured, name, &ChannelInfo::name) > 0)
            return name;
    }
    return measured.front().name;
}

void Highlighter::setChannel(const std::string& name) {
    const std::string before = channel();
    m_channel = name;
    if (channel() == before)
        return;
    searchSoon();
    emit channelChanged();
}

void Highlighter::pickBins(const Bins& bins, int first, int last, bool integerSamples) {
    ValueRange range{bins.edge(first), bins.edge(last + 1)};
    if (last + 1 < bins.count) // Only the last bin holds its end.
        range.high = std::nextafter(range.high, range.low);
    if (integerSamples && std::ceil(range.low) <= std::floor(range.high))
        range = {std::ceil(range.low), std::floor(range.high)};
    // An automatic range ends where this frame's values do, which must not cut off those of other frames.
    const bool isAutomatic = !m_document.effectiveSettings().bins.rangeOf(indexOfChannel(m_document, channel()));
    if (isAutomatic && last + 1 == bins.count)
        range.high = HUGE_VAL;
    else if (isAutomatic && first == 0)
        range.low = -HUGE_VAL;
    setRange(range);
}

void Highlighter::pickAboveOtsu(const Measured& measured) {
    const Result& result = measured.measurement.result;
    const std::string name = channel();
    Histogram counts;
    for (std::size_t i = 0; i < result.regions.size(); ++i) {
        for (std::size_t each = 0; each < result.channels.size(); ++each) {
            if ((measured.regions.empty() || measured.regions[i]->visible) &&
                (name.empty() || result.channels[each].name == name))
                counts.add((*result.regions[i])[each].histogram);
        }
    }
    const std::size_t index = (std::ranges::find(result.channels, name, &ChannelInfo::name) - result.channels.begin()) %
                              std::ssize(result.channels);
    if (const std::optional<int> split = otsuSplit(counts))
        pickBins(result.bins[index], *split, result.bins[index].count - 1, isInteger(result.channels[index].type));
}

void Highlighter::searchSoon() {
    if (!hasPick())
        return;
    m_dirty = true;
    cancel(m_task); // A stroke must not wait for it.
    m_restTimer.start();
    emit changed();
}

void Highlighter::search() {
    if (m_task || !m_dirty || !hasPick() || !m_document.image())
        return;
    m_dirty = false;
    m_task = makeTask(tr("Finding pixels"));
    m_task->failed = [this](const Error& error) {
        clear(); // What was found earlier must not pass for current.
        m_messages.showProblem(errorText(error));
    };
    m_task->ended = [this] {
        if (std::exchange(m_task, nullptr)->cancelled && !m_dirty)
            clear(); // By the user: what was found earlier must not pass for current.
        if (!m_restTimer.isActive())
            search();
        emit changed();
        if (m_regionWanted)
            makeRegion();
    };
    m_tasks.runOnEngine(m_regionWanted ? Lane::Preview : Lane::Quick, m_task,
                        [this, view = m_regionWanted ? std::nullopt : std::optional(m_scene.visible()),
                         snapshot = snapshotOf(m_document), name = channel(), range = m_range.value_or(ValueRange()),
                         gate = m_gate](const EngineTurn& turn) {
                            return [this, found = std::make_shared<const Found>(findPixels(
                                              snapshot, name, range, gate.get(), view, turn))] { m_found = found; };
                        });
}

bool Highlighter::canMakeThreshold() const {
    return m_range && m_document.image() &&
           m_document.effectiveSettings().threshold.value_or(Threshold()).method == Threshold::Method::Typed &&
           thresholdChannelOf(*m_document.image()->measured, m_document.effectiveSettings()).value_or(channel()) ==
               channel();
}

std::optional<Threshold> Highlighter::asThreshold() const {
    if (!m_range || !m_document.image())
        return std::nullopt;
    Threshold threshold{*m_range};
    if (const std::optional<Threshold> old = m_document.effectiveSettings().threshold; old && canMakeThreshold()) {
        threshold.range = {std::max(old->range.low, m_range->low), std::min(old->range.high, m_range->high)};
        if (threshold.range.low > threshold.range.high) // No pixel is lit, and no range could say that.
            return std::nullopt;
    }
    // An only channel goes by its number, which suits files that name it otherwise.
    if (const Processing& processing = m_document.effectiveSettings().processing;
        !processing.bayer && (m_document.image()->frame->channels.size() > 1 || processing.definesChannels()))
        threshold.channel = channel();
    return threshold;
}

void Highlighter::makeThreshold() {
    const std::optional<Threshold> threshold = canMakeThreshold() ? asThreshold() : std::nullopt;
    if (!threshold)
        return;
    clear();
    m_document.changeSettings([&](Settings& settings) { settings.threshold = threshold; });
}

void Highlighter::makeRegion() {
    if (hasPick() && isCurrent() && m_found && m_found->isGlance) {
        m_regionWanted = m_dirty = true;
        search();
        emit changed();
    }
    m_regionWanted = hasPick() && !isCurrent();
    if (m_regionWanted || !hasPick() || !m_found)
        return;
    const Region region{.name = (m_range ? tr("Values %1").arg(rangeText(*m_range)) : tr("Gate")).toStdString(),
                        .geometry = m_found->region};
    clear();
    RegionEdits(m_document).import(tr("Make region"), {region});
}

} // namespace pixtally
