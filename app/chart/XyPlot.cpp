#include "app/chart/XyPlot.h"

#include "app/chart/CurvePainter.h"
#include "app/text/NumberText.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace pixtally {
namespace {

// From a single count to the fullest cell. Each stands out on white and on black.
constexpr std::array<QRgb, 5> densityStops{0x4f63c2, 0x1f9bb5, 0x46b655, 0xe8b312, 0xe03c28};

QRgb densityColor(double position) {
    const double scaled = position * (densityStops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(scaled), densityStops.size() - 2);
    const auto blend = [&](int (*part)(QRgb)) {
        return static_cast<int>(
            std::lerp(part(densityStops[stop]), part(densityStops[stop + 1]), scaled - static_cast<double>(stop)));
    };
    return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

} // namespace

void XyPlot::setResolution(double resolution) {
    if (std::exchange(m_resolution, resolution) != resolution)
        rebuild();
}

void XyPlot::setData(XyData data) {
    m_data = std::move(data);
    rebuild();
}

void XyPlot::setGate(QPolygonF outline) {
    m_gate = std::move(outline);
    repaintData();
}

void XyPlot::setGuideX(std::optional<double> value) {
    if (std::exchange(m_data.x.guide, value) != value)
        repaintData();
}

QPointF XyPlot::valuesAt(QPointF at) const {
    return {m_data.x.scale.valueAt(positionAt(at.x())),
            m_data.y.scale.valueAt((area().bottom() - at.y()) / area().height())};
}

QPointF XyPlot::pointOf(QPointF values) const {
    constexpr double furthest = 1000; // A painter loses lines that go much further out.
    return {xOf(std::clamp(m_data.x.scale.positionOf(values.x()), -furthest, furthest)),
            yOf(std::clamp(m_data.y.scale.positionOf(values.y()), -furthest, furthest))};
}

void XyPlot::rebuild() {
    setLegend(m_data.legend, m_data.omitted, m_data.labelDigits);
    drawDensity();
    setAxes(m_data.x.scale, m_data.x.title, m_data.y.scale, m_data.y.title, false);
}

void XyPlot::drawDensity() {
    m_density = {};
    if (!m_data.density || m_data.density->cells->counts.empty())
        return;
    const auto& [across, down, cells] = *m_data.density;
    const int width = std::clamp(static_cast<int>(area().width() * m_resolution), 1, across.count);
    const int height = std::clamp(static_cast<int>(area().height() * m_resolution), 1, down.count);
    std::vector<std::uint64_t> fullest(std::size_t{1} * width * height);
    for (int cell = cells->first; cell < cells->end(); ++cell) {
        if (const std::uint64_t count = cells->at(cell); count > 0) {
            const int row = height - 1 - cell % down.count * height / down.count;
            std::uint64_t& pixel = fullest[row * width + cell / down.count * width / across.count];
            pixel = std::max(pixel, count);
        }
    }
    m_fullest = std::ranges::max(fullest);
    const float gain = 255 / std::log(static_cast<float>(std::max<std::uint64_t>(m_fullest, 2)));
    std::array<QRgb, 256> colors{};
    for (std::size_t level = 0; level < colors.size(); ++level)
        colors[level] = densityColor(static_cast<double>(level) / 255);
    m_density = QImage(width, height, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(fullest, reinterpret_cast<QRgb*>(m_density.bits()), [&](std::uint64_t count) {
        return count > 0 ? colors[std::min(static_cast<int>(std::log(static_cast<float>(count)) * gain), 255)] : 0;
    });
}

void XyPlot::paintKey(QPainter& painter) const {
    painter.setFont(textFont());
    const double line = QFontMetricsF(textFont()).height();
    const QRectF bar(1.2 * line, size().height() - 1.15 * line, 3 * line, 0.5 * line); // Beside the axis's title.
    painter.save();
    painter.setClipping(false);
    const int steps = 16;
    for (int step = 0; step < steps; ++step)
        painter.fillRect(bar.adjusted(bar.width() * step / steps, 0, 0, 0), QColor(densityColor((step + 0.5) / steps)));
    painter.setPen(textColor());
    painter.drawText(QPointF(bar.left() - 0.8 * line, bar.bottom() + 1), QStringLiteral("1"));
    painter.drawText(QPointF(bar.right() + 0.3 * line, bar.bottom() + 1),
                     tr("%1, log").arg(numberText(static_cast<double>(m_fullest))));
    painter.restore();
}

void XyPlot::paintData(QPainter& painter) const {
    if (!m_density.isNull()) {
        // Viewers of SVG and PDF would blur an image that they have to enlarge.
        const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
        painter.drawImage(area(), isVector ? m_density.scaled((area().size() * m_resolution).toSize()) : m_density);
        paintKey(painter);
    }
    painter.setPen(QPen(textColor(), 1, Qt::DotLine));
    if (const double x = pointOf({m_data.x.guide.value_or(0), 0}).x(); m_data.x.guide)
        painter.drawLine(QPointF(x, area().top()), QPointF(x, area().bottom()));
    if (const double y = pointOf({0, m_data.y.guide.value_or(0)}).y(); m_data.y.guide)
        painter.drawLine(QPointF(area().left(), y), QPointF(area().right(), y));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const XyData::Curve& curve : m_data.curves)
        paintCurve(painter, *this, curve, curve.color.isValid() ? curve.color : textColor(), m_resolution);
    QPolygonF gate = m_gate;
    std::ranges::transform(gate, gate.begin(), [this](QPointF values) { return pointOf(values); });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accentColor(), 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(gate);
}

} // namespace pixtally
