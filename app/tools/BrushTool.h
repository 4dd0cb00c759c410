#pragma once

#include "app/display/ViewOptions.h"
#include "app/tools/Tool.h"

namespace pixtally {

// The brush and the eraser.
class BrushTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(pixtally::BrushTool)

public:
    BrushTool(Document& document, const ViewOptions& view, MaskOp op) : m_document(document), m_view(view), m_op(op) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event) override;
    void hover(const ToolEvent& event) override { m_pointer = event.at; }
    void leave() override { m_pointer.reset(); }
    bool key(int key) override;
    void finish() override { m_stroke.reset(); }

    std::optional<QRectF> overlayBounds() const override;
    void paint(QPainter& painter, const QTransform& imageToWidget) const override;

private:
    struct Stroke {
        GestureId gesture;
        MaskOp op;
        QPointF tip;
    };

    QPointF snapped(QPointF at) const;

    Document& m_document;
    const ViewOptions& m_view;
    MaskOp m_op;
    std::optional<Stroke> m_stroke;
    std::optional<QPointF> m_pointer;
};

} // namespace pixtally
