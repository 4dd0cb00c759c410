#pragma once

#include "app/chart/Plot.h"

#include <QGraphicsView>

namespace pixtally {

// Shows a plot at its own size, in the colours of the theme. Widget and plot coordinates are the same.
class PlotView : public QGraphicsView {
    Q_OBJECT

public:
    // Takes the plot.
    explicit PlotView(Plot* plot, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {520, 320}; }
    QSize minimumSizeHint() const override { return {260, 150}; }

signals:
    void painted();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    Plot* m_plot;
};

} // namespace pixtally
