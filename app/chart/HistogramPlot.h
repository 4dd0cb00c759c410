#pragma once

#include "app/chart/BarCanvas.h"
#include "app/chart/HistogramData.h"
#include "app/chart/Plot.h"

namespace pixtally {

// Overlaid bars. Where several bins share a pixel column, the tallest is drawn, so no spike is hidden.
class HistogramPlot : public Plot {
    Q_OBJECT

public:
    // Columns are so many to a unit of length: the device pixel ratio, or an export's magnification.
    void setResolution(double resolution);
    void setHistogram(HistogramData data, HistogramStyle style);
    const HistogramData& histogram() const { return m_data; }

    // The part of the bins that is shown, within 0..1.
    void setZoom(ValueRange zoom);
    ValueRange zoom() const { return m_zoom; }
    double narrowestZoom() const { return std::min(4.0 / m_data.bins.count, 1.0); }

    void setSelection(std::optional<ValueRange> values);
    void setMarkedValues(std::vector<double> values);
    void setContrast(std::optional<ValueRange> values);

    // The nearest bin, also beside the plot.
    int binAt(double x) const;
    // Of the bins drawn in the column at x, the one that gives the bar its height.
    int tallestBinAt(double x) const;
    double valueAt(double x) const { return m_valueScale.valueAt(positionAt(x)); }
    double xOfValue(double value) const;

signals:
    void zoomed();

protected:
    void rebuild() override;
    void paintData(QPainter& painter) const override;
    bool isCompact() const override { return m_data.isCompact; }

private:
    struct Bar {
        double left;
        double right;
        double height; // In the units of the vertical axis.
    };

    double binPositionAt(double x) const;
    std::vector<Bar> barsOf(const ChannelResult& result) const;
    Scale heightScale() const;
    QRectF band(ValueRange values) const;
    void paintBars(BarCanvas& canvas, const std::vector<Bar>& bars, const QColor& color) const;
    void paintSpread(QPainter& painter, const HistogramSeries& series, int row) const;
    void paintContrast(QPainter& painter, ValueRange values) const;

    HistogramData m_data;
    HistogramStyle m_style;
    ValueRange m_zoom{0, 1};
    double m_resolution = 1;
    std::optional<ValueRange> m_selection;
    std::optional<ValueRange> m_contrast;
    std::vector<double> m_marked;

    Scale m_valueScale;
    Scale m_heightScale;
    std::vector<std::vector<Bar>> m_bars; // For each series.
};

} // namespace pixtally
