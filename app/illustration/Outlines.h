#pragma once

#include "app/display/Sampling.h"
#include "core/regions/Placement.h"

#include <QLine>
#include <QRgb>

class QPainter;

namespace pixtally {

// The borders of the visible regions, as lines along the pixels of a rendered area.
class Outlines {
public:
    Outlines(const std::vector<PlacedRegion>& regions, const Sampling& sampling, double thickness);

    // So many lines would make SVG or PDF too heavy to open.
    bool areTooManyForVectors() const { return m_lineCount > 100'000; }
    void paint(QPainter& painter) const;

private:
    struct Outline {
        QRgb color;
        std::vector<QLine> lines;
    };

    std::vector<Outline> m_outlines;
    std::size_t m_lineCount = 0;
    double m_thickness;
};

} // namespace pixtally
