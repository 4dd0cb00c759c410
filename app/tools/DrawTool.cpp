#include "app/tools/DrawTool.h"

#include "core/mask/Outline.h"

#include <QTransform>

#include <cmath>

namespace pixtally {

QPointF DrawTool::snapped(QPointF at) const {
    const double steps = m_kind == Kind::Lasso ? 4 : 1;
    return {std::round(at.x() * steps) / steps, std::round(at.y() * steps) / steps};
}

std::optional<Shape> DrawTool::shapeOf(const QPolygonF& points) const {
    if (m_kind == Kind::Polygon || m_kind == Kind::Lasso) {
        std::vector<Point> ring;
        for (const QPointF& point : points)
            ring.push_back(toPoint(snapped(point)));
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        return ring.size() >= 3 ? std::optional<Shape>(PolygonShape{{ring}}) : std::nullopt;
    }
    if (m_kind == Kind::Annulus) { // From the middle of a pixel outwards.
        const QPointF centre(std::floor(points.first().x()) + 0.5, std::floor(points.first().y()) + 0.5);
        const double radius = std::max(std::round(QLineF(centre, points.last()).length()), 2.0);
        const double hole = 2 * std::floor(radius * 2 / 3);
        return EllipseShape{boxAround(toPoint(centre), 2 * radius, 2 * radius),
                            {.holeWidth = hole, .holeHeight = hole}};
    }
    // Holds the pixels at both ends of the drag.
    const QRectF dragged = points.boundingRect();
    const QRectF whole(QPointF(std::floor(dragged.left()), std::floor(dragged.top())),
                       QPointF(std::floor(dragged.right()) + 1, std::floor(dragged.bottom()) + 1));
    const QRectF inside = whole & QRectF(0, 0, document().size().width, document().size().height);
    if (inside.isEmpty())
        return std::nullopt;
    if (m_kind == Kind::Ellipse)
        return EllipseShape{{whole.x(), whole.y(), whole.width(), whole.height()}};
    return RectangleShape{{inside.x(), inside.y(), inside.width(), inside.height()}};
}

// An annulus is drawn from the middle of what it is to surround, which often has just been outlined.
bool DrawTool::movesByItsInside(const Shape& shape) const {
    const auto* ellipse = std::get_if<EllipseShape>(&shape);
    return m_kind != Kind::Annulus || (ellipse != nullptr && ellipse->form.hasHole());
}

void DrawTool::apply(Draft& draft) {
    const std::optional<Shape> shape = shapeOf(draft.points);
    if (!shape) {
        document().abandon(draft.gesture);
        if (!draft.op)
            draft.region = 0;
        return;
    }
    Geometry geometry = *shape;
    if (draft.op) {
        Mask mask = draft.base;
        mask.combine(rasterise(*shape, mask.size()), *draft.op);
        geometry = std::move(mask);
    }
    RegionEdits edits(document());
    if (document().regions().find(draft.region) != nullptr)
        edits.reshape(tr("Draw"), draft.region, std::move(geometry), draft.gesture);
    else
        draft.region = edits.create(tr("Draw"), std::move(geometry), draft.gesture);
}

void DrawTool::press(const ToolEvent& event) {
    if (m_draft && m_kind == Kind::Polygon) {
        if (m_draft->points.size() > 3 && event.isNear(snapped(m_draft->points.first()), 7)) {
            closePolygon();
        } else {
            m_draft->points.last() = event.at;
            m_draft->points.append(event.at);
            apply(*m_draft);
        }
        return;
    }
    const PlacedRegion* target = document().current();
    if (gripShape(event) || (target == nullptr && event.operation() == MaskOp::Subtract))
        return;
    m_draft = Draft{.gesture = newGesture(), .points = {event.at, event.at}, .started = m_kind == Kind::Polygon};
    if (target != nullptr && event.operation()) {
        m_draft->op = event.operation();
        m_draft->base = target->mask;
        m_draft->region = target->region->id;
    }
}

void DrawTool::drag(const ToolEvent& event) {
    if (!m_draft) {
        SelectTool::drag(event);
        return;
    }
    if (!m_draft->started && event.isNear(m_draft->points.first(), 2))
        return;
    m_draft->started = true;
    if (m_kind == Kind::Lasso)
        m_draft->points.append(event.at);
    else
        m_draft->points.last() = event.at;
    apply(*m_draft);
}

void DrawTool::release(const ToolEvent& event) {
    if (!m_draft) {
        if (isGripping())
            SelectTool::release(event);
    } else if (m_kind != Kind::Polygon) {
        if (!m_draft->started)
            pickAt(event);
        m_draft.reset();
    }
}

void DrawTool::doubleClick(const ToolEvent& event) {
    if (m_draft && m_kind == Kind::Polygon)
        closePolygon();
    else
        press(event);
}

void DrawTool::hover(const ToolEvent& event) {
    if (m_draft)
        drag(event);
    else
        SelectTool::hover(event);
}

void DrawTool::closePolygon() {
    if (std::optional<Draft> draft = std::exchange(m_draft, std::nullopt)) {
        draft->points.removeLast();
        apply(*draft);
    }
}

bool DrawTool::key(int key) {
    if (!m_draft)
        return SelectTool::key(key);
    const bool stepsBack = key == Qt::Key_Backspace && m_kind == Kind::Polygon;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
    } else if (stepsBack && m_draft->points.size() > 2) {
        m_draft->points.remove(m_draft->points.size() - 2);
        apply(*m_draft);
    } else if (stepsBack || key == Qt::Key_Escape) {
        document().abandon(m_draft->gesture);
        m_draft.reset();
    } else {
        return false;
    }
    return true;
}

void DrawTool::finish() {
    // Not where the document has moved on, as after an undo or with another image.
    if (m_draft && m_kind == Kind::Polygon && document().history().isOpen(m_draft->gesture) &&
        (!m_draft->op || m_draft->base.size() == document().size()))
        closePolygon();
    m_draft.reset();
    SelectTool::finish();
}

Qt::CursorShape DrawTool::cursor() const {
    return !m_draft && isOverShape() ? SelectTool::cursor() : Qt::CrossCursor;
}

std::optional<QRectF> DrawTool::overlayBounds() const {
    if (const std::optional<Shape> annulus =
            m_draft && m_kind == Kind::Annulus ? shapeOf(m_draft->points) : std::nullopt) {
        const Box box = boundsOf(*annulus);
        return QRectF(box.x, box.y, box.width, box.height);
    }
    return m_draft ? m_draft->points.boundingRect().adjusted(-1, -1, 1, 1) : SelectTool::overlayBounds();
}

void DrawTool::paint(QPainter& painter, const QTransform& imageToWidget) const {
    if (!m_draft) {
        SelectTool::paint(painter, imageToWidget);
        return;
    }
    QPainterPath path;
    if (m_kind == Kind::Polygon || m_kind == Kind::Lasso) {
        QPolygonF corners;
        for (const QPointF& point : m_draft->points)
            corners.append(snapped(point));
        path.addPolygon(corners);
    } else if (const std::optional<Shape> shape = shapeOf(m_draft->points); shape && m_draft->started) {
        const Box box = boundsOf(*shape);
        if (m_kind == Kind::Rectangle)
            path.addRect(box.x, box.y, box.width, box.height);
        else
            path.addEllipse(box.x, box.y, box.width, box.height);
    }
    paintOutline(painter, imageToWidget.map(path));
    for (qsizetype i = 0; m_kind == Kind::Polygon && i + 1 < m_draft->points.size(); ++i)
        paintHandle(painter, imageToWidget.map(snapped(m_draft->points[i])));
}

} // namespace pixtally
