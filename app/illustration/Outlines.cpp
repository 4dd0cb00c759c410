#include "app/illustration/Outlines.h"

#include "app/display/OverlayRenderer.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace pixtally {
namespace {

// A raster fills rectangles far faster than it strokes lines, and a vector format is smaller with one path.
void strokeLines(QPainter& painter, const std::vector<QLine>& lines, QRgb color, double thickness) {
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    QPainterPath path;
    for (const QLine& line : lines) {
        if (isRaster) {
            painter.fillRect(QRectF(line.p1(), QPointF(line.p2())) + (QMarginsF() + thickness / 2), QColor(color));
        } else {
            path.moveTo(line.p1());
            path.lineTo(line.p2());
        }
    }
    if (!path.isEmpty())
        painter.strokePath(path, QPen(QColor(color), thickness, Qt::SolidLine, Qt::SquareCap));
}

} // namespace

Outlines::Outlines(const std::vector<PlacedRegion>& regions, const Sampling& sampling, double thickness)
    : m_thickness(thickness) {
    for (const PlacedRegion& placed : regions) {
        if (!placed.region->visible || !placed.isMeasured())
            continue;
        m_outlines.push_back({placed.region->color, outlineOf(sampling, placed.mask, placed.bounds())});
        m_lineCount += m_outlines.back().lines.size();
    }
}

void Outlines::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Outline& outline : m_outlines)
        strokeLines(painter, outline.lines, casingFor(outline.color), 2 * m_thickness);
    for (const Outline& outline : m_outlines)
        strokeLines(painter, outline.lines, outline.color, m_thickness);
}

} // namespace pixtally
