#include "app/chart/HistogramPlot.h"

#include <QPainter>

#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

constexpr std::size_t mostSpreadMarks = 8;

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace

void HistogramPlot::setResolution(double resolution) {
    if (std::exchange(m_resolution, resolution) != resolution)
        rebuild();
}

void HistogramPlot::setHistogram(HistogramData data, HistogramStyle style) {
    if (data.bins.range.low != m_data.bins.range.low)
        m_zoom = {0, 1};
    m_data = std::move(data);
    m_style = style;
    rebuild();
}

void HistogramPlot::setZoom(ValueRange zoom) {
    const double width = std::clamp(zoom.high - zoom.low, narrowestZoom(), 1.0);
    const double low = std::clamp(zoom.low, 0.0, 1 - width);
    m_zoom = {low, low + width};
    rebuild();
    emit zoomed();
}

void HistogramPlot::setSelection(std::optional<ValueRange> values) {
    if (std::exchange(m_selection, values) != values)
        repaintData();
}

void HistogramPlot::setMarkedValues(std::vector<double> values) {
    if (values != m_marked)
        repaintData();
    m_marked = std::move(values);
}

void HistogramPlot::setContrast(std::optional<ValueRange> values) {
    if (std::exchange(m_contrast, values) != values)
        repaintData();
}

double HistogramPlot::binPositionAt(double x) const {
    return std::lerp(m_zoom.low, m_zoom.high, positionAt(x)) * m_data.bins.count;
}

int HistogramPlot::binAt(double x) const {
    return static_cast<int>(std::clamp(binPositionAt(x), 0.0, m_data.bins.count - 1.0));
}

int HistogramPlot::tallestBinAt(double x) const {
    int tallest = binAt(x);
    if (binPositionAt(x + 1) - binPositionAt(x) <= 1)
        return tallest;
    std::uint64_t most = 0;
    for (int bin = binAt(x - 0.5); bin <= binAt(x + 0.5); ++bin) {
        for (const HistogramSeries& series : m_data.series) {
            if (series.result().histogram.at(bin) > most) {
                most = series.result().histogram.at(bin);
                tallest = bin;
            }
        }
    }
    return tallest;
}

double HistogramPlot::xOfValue(double value) const {
    return xOf(std::clamp(m_valueScale.positionOf(value), -1.0, 2.0));
}

std::vector<HistogramPlot::Bar> HistogramPlot::barsOf(const ChannelResult& result) const {
    const Histogram& counts = result.histogram;
    const int columns = std::max(1, static_cast<int>(area().width() * m_resolution));
    const double firstShown = m_zoom.low * m_data.bins.count;
    const double columnsPerBin = columns / ((m_zoom.high - m_zoom.low) * m_data.bins.count);
    const auto columnOf = [&](int bin) { return std::floor((bin - firstShown) * columnsPerBin + 1e-9); };
    const auto stored = [&](int bin) {
        return counts.counts.begin() + (std::clamp(bin, counts.first, counts.end()) - counts.first);
    };
    const double unit = m_style.normalised && result.statistics.count > 0 ? 100.0 / result.statistics.count : 1;

    std::vector<Bar> bars;
    int bin = static_cast<int>(firstShown);
    const int end = std::min(m_data.bins.count, static_cast<int>(std::ceil(m_zoom.high * m_data.bins.count)));
    std::uint64_t running = std::accumulate(counts.counts.begin(), stored(bin), result.statistics.below);
    while (bin < end) {
        const double column = columnOf(bin);
        const int next = std::clamp(int(std::ceil(firstShown + (column + 1) / columnsPerBin - 1e-9)), bin + 1, end);
        std::uint64_t tallest = 0;
        for (auto count = stored(bin), last = stored(next); count != last; ++count) {
            tallest = std::max(tallest, *count);
            running += *count;
        }
        bars.push_back({area().left() + column / m_resolution,
                        area().left() + std::max(columnOf(next), column + 1) / m_resolution,
                        unit * static_cast<double>(m_style.cumulative ? running : tallest)});
        bin = next;
    }
    return bars;
}

Scale HistogramPlot::heightScale() const {
    double tallest = 0;
    double smallest = 1; // Of a single sample.
    for (std::size_t i = 0; i < m_bars.size(); ++i) {
        for (const Bar& bar : m_bars[i])
            tallest = std::max(tallest, bar.height);
        if (const auto count = m_data.series[i].result().statistics.count; m_style.normalised && count > 0)
            smallest = std::min(smallest, 100.0 / static_cast<double>(count));
    }
    if (tallest == 0)
        tallest = 1;
    // Round limits change seldom, which keeps the axis calm during a stroke.
    if (m_style.logarithmic) {
        const double bottom = std::pow(10.0, std::floor(std::log10(smallest))) / 2;
        return {.range = {bottom, std::max(roundStep(tallest * 1.5), 20 * bottom)}, .logarithmic = true};
    }
    const double step = roundStep(tallest / 8);
    return {.range = {0, step * std::ceil(tallest * 1.08 / step)}, .wholeNumbers = !m_style.normalised};
}

void HistogramPlot::rebuild() {
    std::vector<LegendEntry> entries;
    entries.reserve(m_data.series.size());
    for (const HistogramSeries& series : m_data.series)
        entries.push_back({series.label, series.color});
    setLegend(std::move(entries), m_data.omitted, 5);

    m_bars.clear();
    for (const HistogramSeries& series : m_data.series)
        m_bars.push_back(barsOf(series.result()));
    const Scale whole{m_data.bins.range};
    m_valueScale = {.range = {whole.valueAt(m_zoom.low), whole.valueAt(m_zoom.high)},
                    .wholeNumbers = m_data.integerSamples};
    if (m_valueScale.range.low >= m_valueScale.range.high)
        m_valueScale = whole; // Zoomed beyond what a double resolves.
    m_heightScale = heightScale();

    const QString plain = m_style.normalised ? tr("Share (%)") : tr("Count");
    const QString cumulative = m_style.normalised ? tr("Cumulative share (%)") : tr("Cumulative count");
    setAxes(m_valueScale, m_data.valueTitle.isEmpty() ? tr("Pixel value") : m_data.valueTitle, m_heightScale,
            m_style.cumulative ? cumulative : plain, true);
}

QRectF HistogramPlot::band(ValueRange values) const {
    const double left = xOfValue(values.low);
    return {left, area().top(), std::max(xOfValue(values.high) - left, 2.0), area().height()};
}

void HistogramPlot::paintBars(BarCanvas& canvas, const std::vector<Bar>& bars, const QColor& color) const {
    const std::size_t count = m_data.series.size();
    const QColor fill = withAlpha(color, count == 1 ? 170 : count <= 4 ? 90 : 36);
    const double thickness = std::max(1.0, std::floor(m_resolution)) / m_resolution;
    double lastTop = area().bottom();
    for (const Bar& bar : bars) {
        double top = area().bottom();
        if (bar.height > 0) { // Even one sample among millions shows.
            top = std::min(yOf(m_heightScale.positionOf(bar.height)), top - 1.5);
            top = std::round(top * m_resolution) / m_resolution;
            const double gap = bar.right - bar.left >= 6 ? thickness : 0;
            if (count <= mostSpreadMarks)
                canvas.fill(QRectF(QPointF(bar.left + gap, top), QPointF(bar.right, area().bottom())), fill);
            canvas.fill(QRectF(bar.left, top, bar.right - bar.left, thickness), color);
        }
        if (top != lastTop) {
            const double x = top < lastTop ? bar.left : bar.left - thickness;
            canvas.fill(QRectF(x, std::min(top, lastTop), thickness, std::abs(top - lastTop)), color);
        }
        lastTop = top;
    }
}

void HistogramPlot::paintSpread(QPainter& painter, const HistogramSeries& series, int row) const {
    const Statistics& statistics = series.result().statistics;
    if (!statistics.mean || !statistics.stddev)
        return;
    const double y = area().top() + 6 + 7 * row;
    const double mean = xOfValue(*statistics.mean);
    const double left = xOfValue(*statistics.mean - *statistics.stddev);
    const double right = xOfValue(*statistics.mean + *statistics.stddev);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(withAlpha(series.color, 190), 1, Qt::DashLine));
    painter.drawLine(QPointF(mean, y), QPointF(mean, area().bottom()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(series.color, 1.4));
    painter.setBrush(series.color);
    painter.drawLine(QPointF(left, y), QPointF(right, y));
    for (const double x : {left, right})
        painter.drawLine(QPointF(x, y - 2.5), QPointF(x, y + 2.5));
    painter.drawEllipse(QPointF(mean, y), 2.2, 2.2);
}

void HistogramPlot::paintContrast(QPainter& painter, ValueRange values) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(textColor(), 1));
    for (const bool high : {false, true}) {
        const double x = std::clamp(xOfValue(high ? values.high : values.low), area().left(), area().right());
        const double y = area().bottom();
        painter.setBrush(high ? Qt::white : Qt::black);
        painter.drawPolygon(QPolygonF{{{x, y - 4}, {x - 5, y + 4}, {x + 5, y + 4}}});
    }
}

void HistogramPlot::paintData(QPainter& painter) const {
    BarCanvas canvas(painter, area(), m_resolution);
    if (m_selection)
        canvas.fill(band(*m_selection), withAlpha(accentColor(), 70));
    for (std::size_t i = 0; i < m_bars.size(); ++i)
        paintBars(canvas, m_bars[i], m_data.series[i].color);
    for (const double value : m_marked) {
        if (const std::optional<int> bin = m_data.bins.binOf(value))
            canvas.fill(band({m_data.bins.edge(*bin), m_data.bins.edge(*bin + 1)}), withAlpha(textColor(), 90));
    }
    canvas.finish();
    if (m_data.series.size() <= mostSpreadMarks) {
        for (std::size_t i = 0; i < m_data.series.size(); ++i)
            paintSpread(painter, m_data.series[i], static_cast<int>(i));
    }
    if (m_contrast) {
        painter.setClipping(false); // The handles straddle the axis.
        paintContrast(painter, *m_contrast);
    }
}

} // namespace pixtally
