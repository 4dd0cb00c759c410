#include "app/tools/SelectTool.h"

#include "app/tools/ShapeHandles.h"

#include <QTransform>

#include <cmath>

namespace pixtally {
namespace {

bool isUnder(const PlacedRegion& placed, QPointF at) {
    return placed.region->visible && placed.isMeasured() &&
           placed.mask.contains(std::floor(at.x()), std::floor(at.y()));
}

} // namespace

std::optional<Shape> SelectTool::currentShape() const {
    const PlacedRegion* placed = m_document.current();
    return placed != nullptr && placed->region->visible ? placed->shape() : std::nullopt;
}

std::optional<int> SelectTool::partAt(const ToolEvent& event) const {
    const std::optional<Shape> shape = currentShape();
    if (!shape || event.operation())
        return std::nullopt;
    const std::vector<Handle> handles = handlesOf(*shape);
    const auto nearest =
        std::ranges::min_element(handles, {}, [&](const Handle& each) { return QLineF(each.at, event.at).length(); });
    const bool inside = isUnder(*m_document.current(), event.at);
    // Handles reach less far inwards, or a small shape could never be moved.
    if (nearest != handles.end() && event.isNear(nearest->at, inside ? 3.5 : 7))
        return static_cast<int>(nearest - handles.begin());
    return inside && movesByItsInside(*shape) ? std::optional(body) : std::nullopt;
}

bool SelectTool::gripShape(const ToolEvent& event) {
    if (const std::optional<int> part = partAt(event))
        m_grip = Grip{newGesture(), *m_document.current(), *part, event.at};
    return isGripping();
}

bool SelectTool::pickAt(const ToolEvent& event) {
    const std::vector<PlacedRegion>& all = m_document.placed();
    const auto top =
        std::find_if(all.rbegin(), all.rend(), [&](const PlacedRegion& each) { return isUnder(each, event.at); });
    if (top == all.rend())
        return false;
    const bool extends = event.operation() == MaskOp::Add;
    m_document.select(top->region->id, extends ? m_document.selection() : RegionIds());
    return true;
}

void SelectTool::press(const ToolEvent& event) {
    if (!gripShape(event) && pickAt(event) && !event.operation())
        m_grip = Grip{newGesture(), *m_document.current(), body, event.at};
}

void SelectTool::drag(const ToolEvent& event) {
    if (!m_grip || (!m_grip->moved && event.isNear(m_grip->pressed, 2)))
        return;
    m_grip->moved = true;
    const Region& original = *m_grip->original.region;
    if (m_grip->handle == body) {
        const QPoint by = (event.at - m_grip->pressed).toPoint();
        RegionEdits(m_document)
            .reshape(tr("Move"), original.id, movedGeometry(m_grip->original, by.x(), by.y()), m_grip->gesture);
    } else if (const std::optional<Shape> gripped = m_grip->original.shape()) {
        const Shape shape = withHandleAt(*gripped, m_grip->handle, event.at);
        RegionEdits(m_document).reshape(tr("Reshape"), original.id, shape, m_grip->gesture);
    }
}

void SelectTool::release(const ToolEvent& event) {
    if (m_grip && !m_grip->moved && m_grip->handle == body)
        pickAt(event); // A click reaches a region that lies over the current one.
    m_grip.reset();
}

void SelectTool::hover(const ToolEvent& event) {
    m_hovered = partAt(event);
}

bool SelectTool::key(int key) {
    if (key != Qt::Key_Escape || !m_grip)
        return false;
    m_document.abandon(m_grip->gesture);
    m_grip.reset();
    return true;
}

Qt::CursorShape SelectTool::cursor() const {
    return !m_hovered ? Qt::ArrowCursor : m_hovered == body ? Qt::SizeAllCursor : Qt::PointingHandCursor;
}

std::optional<QRectF> SelectTool::overlayBounds() const {
    const std::optional<Shape> shape = currentShape();
    if (!shape)
        return std::nullopt;
    QPolygonF places;
    for (const Handle& handle : handlesOf(*shape))
        places.append(handle.at);
    return places.boundingRect();
}

void SelectTool::paint(QPainter& painter, const QTransform& imageToWidget) const {
    const std::optional<Shape> shape = currentShape();
    if (!shape)
        return;
    for (const Handle& handle : handlesOf(*shape))
        paintHandle(painter, imageToWidget.map(handle.at), handle.role == Handle::Role::Turn);
}

} // namespace pixtally
