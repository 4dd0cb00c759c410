#pragma once

#include "app/tools/SelectTool.h"

namespace pixtally {

// Draws a shape from a growing list of points. The shape is in the document from the first moment, so the chart
// follows: as a new region, or with Shift or Alt, added to or taken from the current one.
class DrawTool : public SelectTool {
    Q_DECLARE_TR_FUNCTIONS(pixtally::DrawTool)

public:
    enum class Kind : std::uint8_t { Rectangle, Ellipse, Annulus, Polygon, Lasso };

    DrawTool(Document& document, Kind kind) : SelectTool(document), m_kind(kind) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void doubleClick(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override;
    bool key(int key) override;
    void finish() override;

    Qt::CursorShape cursor() const override;
    std::optional<QRectF> overlayBounds() const override;
    void paint(QPainter& painter, const QTransform& imageToWidget) const override;

protected:
    bool movesByItsInside(const Shape& shape) const override;

private:
    struct Draft {
        GestureId gesture;
        std::optional<MaskOp> op;
        Mask base{Size()}; // What op applies to.
        RegionId region = 0;
        QPolygonF points; // The last one follows the pointer.
        bool started = false;
    };

    QPointF snapped(QPointF at) const;
    std::optional<Shape> shapeOf(const QPolygonF& points) const;
    void apply(Draft& draft);
    void closePolygon();

    Kind m_kind;
    std::optional<Draft> m_draft;
};

} // namespace pixtally
