#pragma once

#include "app/chart/Plot.h"

#include <QImage>

namespace pixtally {

// Counts in the cells of two sets of bins, by x's bin times y's bin count plus y's bin.
struct Density {
    Bins x;
    Bins y;
    std::shared_ptr<const Histogram> cells;
};

struct XyData {
    struct Axis {
        Scale scale;
        QString title;
        std::optional<double> guide; // A value that is marked across the plot.
    };
    // Through points in the axes' values. It has a gap at one that is not finite, and where x turns back.
    struct Curve {
        enum class Style : std::uint8_t { Thin, Joined, Dots };

        QPolygonF points;
        QColor color;
        Style style = Style::Thin;
        std::vector<double> band; // How far it reaches above and below each point, if it has one.
        QString label;            // Plain text, for pointing at it.
    };

    Axis x;
    Axis y;
    std::optional<Density> density;
    std::vector<Curve> curves;
    std::vector<LegendEntry> legend;
    int omitted = 0; // Series left out because so many could not be told apart.
    bool isCompact = false;
    int labelDigits = 6; // Room for the labels of y.
};

// One quantity against another: as a density with a logarithmic scale, and as curves or dots. Where several cells
// share a pixel, the fullest is drawn, so none is hidden.
class XyPlot : public Plot {
    Q_OBJECT

public:
    // Pixels are so many to a unit of length.
    void setResolution(double resolution);
    void setData(XyData data);
    const XyData& data() const { return m_data; }
    // In the axes' values; empty for none.
    void setGate(QPolygonF outline);

    void setGuideX(std::optional<double> value);

    QPointF valuesAt(QPointF at) const;
    QPointF pointOf(QPointF values) const;

protected:
    void rebuild() override;
    void paintData(QPainter& painter) const override;
    bool isCompact() const override { return m_data.isCompact; }

private:
    void drawDensity();
    void paintKey(QPainter& painter) const;

    XyData m_data;
    QPolygonF m_gate;
    double m_resolution = 1;
    QImage m_density;
    std::uint64_t m_fullest = 0;
};

} // namespace pixtally
