#pragma once

#include "app/document/RegionEdits.h"

#include <QPainterPath>

namespace pixtally {

struct ToolEvent {
    QPointF at; // In image pixels; the view has already removed zoom, pan and orientation.
    Qt::KeyboardModifiers modifiers;
    double screenPixel = 1; // Its length in image pixels.

    bool isNear(QPointF point, double screenPixels) const {
        return QLineF(at, point).length() <= screenPixels * screenPixel;
    }
    // Shift adds to the current region and Alt subtracts from it. So does Ctrl, as some desktops take Alt+drag.
    std::optional<MaskOp> operation() const {
        if (modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
            return MaskOp::Subtract;
        return modifiers.testFlag(Qt::ShiftModifier) ? std::optional(MaskOp::Add) : std::nullopt;
    }
};

// Turns pointer events into edits of the document. This base does nothing.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const ToolEvent&) {}
    virtual void drag(const ToolEvent&) {}
    virtual void release(const ToolEvent&) {}
    virtual void doubleClick(const ToolEvent& event) { press(event); }
    virtual void hover(const ToolEvent&) {}
    virtual void leave() {}
    // True if the key was used.
    virtual bool key(int) { return false; }
    // Ends any gesture, keeping what it has done.
    virtual void finish() {}

    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }
    // What paint() covers, in image pixels, give or take a few on screen.
    virtual std::optional<QRectF> overlayBounds() const { return std::nullopt; }
    virtual void paint(QPainter&, const QTransform& /*imageToWidget*/) const {}
};

// Light on dark, so that it shows on any picture. The path is in widget coordinates.
void paintOutline(QPainter& painter, const QPainterPath& path);
void paintHandle(QPainter& painter, QPointF at, bool isRound = false);

inline Point toPoint(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace pixtally
