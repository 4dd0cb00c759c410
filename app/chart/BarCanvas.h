#pragma once

#include <QImage>

class QPainter;

namespace pixtally {

// Fills many thin, translucent rectangles. Qt hands each tall one to its thread pool, which makes a chart cost tens of
// milliseconds, so on a raster they are blended here and drawn as one image. Vector output gets them one by one.
class BarCanvas {
public:
    // The raster has so many pixels to a unit of length.
    BarCanvas(QPainter& painter, const QRectF& area, double resolution);

    void fill(const QRectF& rect, const QColor& color);
    void finish();

private:
    QPainter& m_painter;
    QRectF m_area;
    double m_resolution;
    QImage m_raster; // Null for vector output.
};

} // namespace pixtally
