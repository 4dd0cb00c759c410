#pragma once

#include "core/mask/ExactNumber.h"
#include "core/mask/Shape.h"

#include <initializer_list>

// Where an outline that reaches far beyond any image crosses a row of pixels. Doubles would round the image's own
// coordinates away beside such large ones, so these work exactly.
namespace pixtally {

bool reachesFar(std::initializer_list<double> coordinates);

// A polygon's edge that is not horizontal.
class FarEdge {
public:
    FarEdge(Point top, Point bottom);

    // The first pixel of row y whose centre lies beyond the edge, within 0..width.
    int firstBeyond(int y, int width) const;

private:
    // The edge passes the centre of pixel (m_start + y * m_run) / m_rise of row y.
    ExactNumber m_run;
    ExactNumber m_rise;
    ExactNumber m_start;
    // The same, rounded, as m_offset + y * m_slope.
    long double m_offset;
    long double m_slope;
};

// The ellipse's pixels in row y, which is one that it reaches.
Span spanOfFarEllipse(const Box& box, int y, int width);

} // namespace pixtally
