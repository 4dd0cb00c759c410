#include "core/compute/ExtraMeasurement.h"

#include "core/stats/Robust.h"

namespace pixtally {
namespace {

// Its figures once it has no more scans to run.
std::optional<Statistics> finish(std::optional<ChannelMeasurement>& measurement, bool needsMedian,
                                 std::vector<Scan*>& scans) {
    const std::size_t waiting = scans.size();
    if (measurement)
        measurement->nextScans({}, !needsMedian, scans);
    if (!measurement || scans.size() > waiting)
        return std::nullopt;
    Statistics figures = measurement->result({}).statistics;
    measurement.reset();
    return figures;
}

} // namespace

ExtraMeasurement::ExtraMeasurement(const ChannelMeasurement& ordinary, Extras wanted)
    : m_view(ordinary.scan().view), m_region(*ordinary.scan().region), m_mask(ordinary.scan().mask),
      m_figures(ordinary.result({}).statistics) {
    const Tally& tally = ordinary.tally();
    if (wanted.fraction && m_view->threshold)
        m_unnarrowed = measurementOf(withoutThreshold(m_view));
    if (m_figures.count == 0) {
        m_figures.clipped.emplace();
        return;
    }
    m_figures.fraction = 1;
    if (wanted.minPlace)
        findPlace(m_places[0], *m_figures.min, tally);
    if (wanted.maxPlace)
        findPlace(m_places[1], *m_figures.max, tally);
    const bool areCounted = isNarrow(m_view->info.type);
    if (wanted.mad && areCounted)
        m_figures.mad = madOfValues(tally, m_view->rules, m_figures);
    else if (wanted.mad)
        m_distances = measurementOf(varied(m_view, {.distanceFrom = m_figures.median}));
    if (wanted.clipped && areCounted)
        m_figures.clipped = clippedOfValues(tally, m_view->rules, m_figures);
    else if (wanted.clipped)
        clipFurther(m_figures);
}

ChannelMeasurement ExtraMeasurement::measurementOf(const ChannelViewPtr& view) const {
    ChannelMeasurement measurement(view, m_region, nullptr);
    measurement.update(m_mask, nullptr);
    return measurement;
}

void ExtraMeasurement::findPlace(std::optional<Scan>& scan, double value, const Tally& tally) const {
    scan.emplace(varied(m_view, {.only = ValueRange{value, value}}), m_region, Binning(), false);
    scan->findsFirst = true;
    scan->setMask(m_mask);
    if (!isNarrow(m_view->info.type) && !m_view->isOfStack())
        scan->tiles = m_view->inReadingOrder(tally.summaries.tilesTouching({value, value}));
}

void ExtraMeasurement::clipFurther(const Statistics& last) {
    const std::optional<ValueRange> range = nextClipping(last, m_clipRange);
    if (!range || ++m_clipRounds > mostClippingRounds) {
        m_figures.clipped = clippedFigures(last);
        return;
    }
    m_clipRange = *range;
    m_clipping = measurementOf(varied(m_view, {.only = range}));
}

void ExtraMeasurement::nextScans(std::vector<Scan*>& scans) {
    if (const std::optional<Statistics> distances = finish(m_distances, true, scans))
        m_figures.mad = distances->median;
    if (const std::optional<Statistics> all = finish(m_unnarrowed, false, scans); all && all->count > 0)
        m_figures.fraction = static_cast<double>(m_figures.count) / static_cast<double>(all->count);
    while (const std::optional<Statistics> kept = finish(m_clipping, true, scans))
        clipFurther(*kept);
    for (std::optional<Scan>& scan : m_places) {
        if (scan && !scan->isFinished())
            scans.push_back(&*scan);
    }
}

void ExtraMeasurement::addTo(Statistics& figures) const {
    const auto placeIn = [](const std::optional<Scan>& scan) {
        return scan && scan->isFinished() ? scan->tally.first : std::nullopt;
    };
    figures.mad = m_figures.mad;
    figures.clipped = m_figures.clipped;
    figures.fraction = m_unnarrowed ? std::nullopt : m_figures.fraction;
    figures.minPlace = placeIn(m_places[0]);
    figures.maxPlace = placeIn(m_places[1]);
}

} // namespace pixtally
