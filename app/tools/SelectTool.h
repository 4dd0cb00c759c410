#pragma once

#include "app/tools/Tool.h"

namespace pixtally {

// Picks regions, moves them, and drags the handles of shapes. The drawing tools build on it, so that a shape stays
// editable without a change of tool.
class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(pixtally::SelectTool)

public:
    explicit SelectTool(Document& document) : m_document(document) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override;
    bool key(int key) override;
    void finish() override { m_grip.reset(); }

    Qt::CursorShape cursor() const override;
    std::optional<QRectF> overlayBounds() const override;
    void paint(QPainter& painter, const QTransform& imageToWidget) const override;

protected:
    Document& document() const { return m_document; }
    // Takes hold of the current shape if the pointer is on a handle or inside it.
    bool gripShape(const ToolEvent& event);
    virtual bool movesByItsInside(const Shape&) const { return true; }
    bool isGripping() const { return m_grip.has_value(); }
    bool isOverShape() const { return m_hovered.has_value(); }
    // Makes the topmost region under the pointer current; with Shift, adds it to the selection.
    bool pickAt(const ToolEvent& event);

private:
    static constexpr int body = -1;

    struct Grip {
        GestureId gesture;
        PlacedRegion original;
        int handle;
        QPointF pressed;
        bool moved = false;
    };

    std::optional<Shape> currentShape() const;
    std::optional<int> partAt(const ToolEvent& event) const;

    Document& m_document;
    std::optional<Grip> m_grip;
    std::optional<int> m_hovered;
};

} // namespace pixtally
