#include "app/histogram/Highlighter.h"

#include "app/document/RegionEdits.h"
#include "app/text/SettingsText.h"
#include "core/stats/Otsu.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr OverlayStyle highlightStyle{0xfff34d, 190, 230};

Mask visiblePixels(const Snapshot& snapshot) {
    Mask pixels(snapshot.request.frame->size());
    for (std::size_t i = 0; i < snapshot.request.regions.size(); ++i) {
        if (snapshot.regions.empty() || snapshot.regions[i]->visible)
            pixels.combine(snapshot.request.regions[i].mask, MaskOp::Add);
    }
    return pixels;
}

Highlighter::Found findPixels(const Snapshot& snapshot, ValueRange range, const EngineTurn& turn) {
    const FramePtr& frame = snapshot.request.frame;
    const Settings& settings = snapshot.request.settings;
    const auto inAnyOf = [&](const std::vector<ChannelInfo>& channels, ValueRange values, const Mask& within) {
        Mask pixels(frame->size());
        for (const ChannelInfo& channel : channels) {
            pixels.combine(turn.engine.select(frame, settings.processing, channel.name, values, within, turn.progress),
                           MaskOp::Add);
        }
        return pixels;
    };
    const std::vector<ChannelInfo> channels = measuredChannels(*frame, settings);
    Mask searched = visiblePixels(snapshot);
    if (frame->pixelCount)
        searched.combine(Mask::firstPixels(frame->size(), *frame->pixelCount), MaskOp::Intersect);
    if (const std::optional<Threshold>& threshold = settings.threshold) {
        searched = inAnyOf(settings.processing.bayer
                               ? channels
                               : std::vector{findChannel(*frame, settings.processing, threshold->channel)},
                           threshold->range, searched);
    }
    const Mask pixels = inAnyOf(channels, range, searched);
    // Marks keep lone pixels visible when zoomed out. Where there are many, that would overstate their share.
    const bool areFew = pixels.count() < searched.count() / 20;
    return {areFew ? makeMarks(pixels, highlightStyle) : PixelMarks{{pixels}, highlightStyle}, pixels.count(),
            searched.count()};
}

} // namespace

Highlighter::Highlighter(Document& document, Tasks& tasks, Scene& scene) : m_document(document), m_tasks(tasks) {
    connect(this, &Highlighter::changed, &scene, [this, &scene, layer = scene.addMarkLayer()] {
        scene.setMarks(layer, {m_found, m_found ? &m_found->marks : nullptr});
    });
    connect(&document, &Document::valuesRescaled, this, [this] { setRange(std::nullopt); });
    connect(&document, &Document::imageChanged, this, [this] {
        m_found.reset();
        searchSoon();
    });
    connect(&document, &Document::regionsChanged, this, &Highlighter::searchSoon);
    connect(&document, &Document::settingsChanged, this, &Highlighter::searchSoon);
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(120);
    connect(&m_restTimer, &QTimer::timeout, this, &Highlighter::search);
}

void Highlighter::setRange(std::optional<ValueRange> range) {
    if (std::exchange(m_range, range) == range)
        return;
    m_dirty = range.has_value();
    if (!range) {
        cancel(m_task);
        m_found.reset();
        m_regionWanted = false;
    }
    search();
    emit changed();
}

void Highlighter::pickBins(const Bins& bins, int first, int last, bool integerSamples) {
    ValueRange range{bins.edge(first), bins.edge(last + 1)};
    if (last + 1 < bins.count) // Only the last bin holds its end.
        range.high = std::nextafter(range.high, range.low);
    if (integerSamples && std::ceil(range.low) <= std::floor(range.high))
        range = {std::ceil(range.low), std::floor(range.high)};
    // An automatic range ends where this frame's values do, which must not cut off those of other frames.
    if (!m_document.settings().bins.range && last + 1 == bins.count)
        range.high = HUGE_VAL;
    else if (!m_document.settings().bins.range && first == 0)
        range.low = -HUGE_VAL;
    setRange(range);
}

void Highlighter::pickAboveOtsu(const Measured& measured) {
    const Result& result = measured.measurement.result;
    Histogram counts;
    for (std::size_t i = 0; i < result.regions.size(); ++i) {
        if (measured.regions.empty() || measured.regions[i]->visible)
            counts.add(result.regions[i]->front().histogram);
    }
    if (const std::optional<int> split = otsuSplit(counts))
        pickBins(result.bins, *split, result.bins.count - 1, isInteger(result.channels[0].type));
}

void Highlighter::searchSoon() {
    if (!m_range)
        return;
    m_dirty = true;
    cancel(m_task); // A stroke must not wait for it.
    m_restTimer.start();
    emit changed();
}

void Highlighter::search() {
    if (m_task || !m_dirty || !m_range || !m_document.image())
        return;
    m_dirty = false;
    m_task = makeTask(tr("Finding pixels"));
    m_task->ended = [this] {
        if (std::exchange(m_task, nullptr)->cancelled && !m_dirty)
            setRange(std::nullopt); // By the user: what was found earlier must not pass for current.
        if (!m_restTimer.isActive())
            search();
        emit changed();
        if (m_regionWanted)
            makeRegion();
    };
    m_tasks.runOnEngine(Lane::Quick, m_task,
                        [this, snapshot = snapshotOf(m_document), range = *m_range](const EngineTurn& turn) {
                            return [this, found = std::make_shared<const Found>(findPixels(snapshot, range, turn))] {
                                m_found = found;
                            };
                        });
}

void Highlighter::makeThreshold() {
    if (!m_range)
        return;
    Threshold threshold{*m_range};
    // An only channel goes by its number, which suits files that name it otherwise.
    if (const Frame& frame = *m_document.image()->frame; frame.channels.size() > 1)
        threshold.channel = measuredChannels(frame, m_document.effectiveSettings())[0].name;
    setRange(std::nullopt);
    m_document.changeSettings([&](Settings& settings) { settings.threshold = threshold; });
}

void Highlighter::makeRegion() {
    m_regionWanted = m_range && !isCurrent();
    if (m_regionWanted || !m_range || !m_found)
        return;
    const Region region{.name = tr("Values %1").arg(rangeText(*m_range)).toStdString(),
                        .geometry = m_found->marks.levels[0]};
    setRange(std::nullopt);
    RegionEdits(m_document).import(tr("Make region"), {region});
}

} // namespace pixtally
