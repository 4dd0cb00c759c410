#pragma once

#include "app/chart/HistogramPlot.h"
#include "app/chart/PlotView.h"

namespace pixtally {

// The histogram's pointer input: hover for a bin's counts, wheel to zoom, middle or right drag to pan, drag across
// bars to pick values, and drag the handles below the axis to set the display contrast.
class HistogramView : public PlotView {
    Q_OBJECT

public:
    explicit HistogramView(QWidget* parent = nullptr);

    HistogramPlot& plot() const { return *m_histogram; }
    void setContrast(std::optional<ValueRange> contrast);
    void zoomBy(double factor, double position = 0.5);
    // Rich text, in which names are escaped.
    QString toolTipFor(int bin) const;

signals:
    void binsPicked(int first, int last);
    void pickCleared();
    void contrastDragged(pixtally::ValueRange contrast);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Pick, Pan, Black, White };

    HistogramView(HistogramPlot* plot, QWidget* parent);
    Drag dragAt(QPointF at) const;
    void panBy(double fraction);

    HistogramPlot* m_histogram;
    std::optional<ValueRange> m_contrast;
    Drag m_drag = Drag::None;
    double m_pressX = 0;
    bool m_moved = false;
};

} // namespace pixtally
