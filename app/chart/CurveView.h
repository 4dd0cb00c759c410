#pragma once

#include "app/chart/PlotView.h"
#include "app/chart/XyPlot.h"

namespace pixtally {

// The pointer's input on curves: hover for the nearest point's values, click or drag to choose it.
class CurveView : public PlotView {
    Q_OBJECT

public:
    explicit CurveView(QWidget* parent = nullptr);

    XyPlot& plot() const { return *m_xy; }
    QSize minimumSizeHint() const override { return {260, 90}; }

signals:
    // With the x of the nearest point, or with nothing when the pointer has left.
    void pointedAt(std::optional<double> x);
    void picked(double x);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CurveView(XyPlot* plot, QWidget* parent);

    std::optional<QPointF> nearestTo(QPointF at) const;
    QString toolTipFor(QPointF values) const;

    XyPlot* m_xy;
};

} // namespace pixtally
