#include "app/tools/BrushTool.h"

#include <QTransform>

#include <cmath>

namespace pixtally {

// To a pixel's centre for an odd size and to a corner for an even one, so that every dab has the same pixels.
QPointF BrushTool::snapped(QPointF at) const {
    if (m_view.values().brushSize % 2 == 1)
        return {std::floor(at.x()) + 0.5, std::floor(at.y()) + 0.5};
    return {std::round(at.x()), std::round(at.y())};
}

void BrushTool::press(const ToolEvent& event) {
    m_stroke = Stroke{newGesture(), event.operation().value_or(m_op), snapped(event.at)};
    drag(event); // A click without a drag still paints one dab.
}

void BrushTool::drag(const ToolEvent& event) {
    m_pointer = event.at;
    if (!m_stroke)
        return;
    const QPointF to = snapped(event.at);
    const QPointF from = std::exchange(m_stroke->tip, to);
    const Mask pixels = rasteriseStroke(toPoint(from), toPoint(to), m_view.values().brushSize, m_document.size());
    RegionEdits(m_document)
        .paint(m_stroke->op == MaskOp::Add ? tr("Paint") : tr("Erase"), pixels, m_stroke->op, m_stroke->gesture);
}

void BrushTool::release(const ToolEvent& event) {
    drag(event);
    finish();
}

bool BrushTool::key(int key) {
    if (key != Qt::Key_Escape || !m_stroke)
        return false;
    m_document.abandon(m_stroke->gesture);
    finish();
    return true;
}

std::optional<QRectF> BrushTool::overlayBounds() const {
    if (!m_pointer)
        return std::nullopt;
    const double size = m_view.values().brushSize;
    return QRectF(snapped(*m_pointer) - QPointF(size, size) / 2, QSizeF(size, size));
}

void BrushTool::paint(QPainter& painter, const QTransform& imageToWidget) const {
    if (const std::optional<QRectF> bounds = overlayBounds()) {
        QPainterPath circle;
        circle.addEllipse(imageToWidget.mapRect(*bounds));
        paintOutline(painter, circle);
    }
}

} // namespace pixtally
