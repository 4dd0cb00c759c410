#pragma once

#include "app/chart/PlotView.h"
#include "app/chart/XyPlot.h"

namespace pixtally {

// The x-y chart's pointer input: hover for a cell's count, drag to draw a gate, with Shift a rectangle, and click to
// clear it.
class XyView : public PlotView {
    Q_OBJECT

public:
    explicit XyView(QWidget* parent = nullptr);

    XyPlot& plot() const { return *m_xy; }
    // Every gate is then a rectangle, and is told of while it is being drawn.
    void useRectangles() { m_usesRectangles = true; }

signals:
    // In the axes' values; empty for none.
    void gateDrawn(const QPolygonF& outline);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    XyView(XyPlot* plot, QWidget* parent);
    QString toolTipAt(QPointF values) const;

    XyPlot* m_xy;
    bool m_usesRectangles = false;
    QPolygonF m_drawn; // Empty unless a drag goes on.
};

} // namespace pixtally
