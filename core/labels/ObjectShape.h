#pragma once

#include "core/labels/Remaking.h"

namespace pixtally {

// What follows from an object's pixels alone, in pixels. Without any, only their count means something.
struct ObjectShape {
    explicit ObjectShape(const Spans& spans);

    // The ellipse with the same second moments.
    struct Axes {
        double major;
        double minor;
        double angle; // Of the major one, in degrees from +x towards +y: above -90 and up to 90.
    };
    Axes axes(double pixelWidth, double pixelHeight) const;

    std::int64_t pixels = 0;
    PixelRect box;
    double x = 0; // The mean of the pixels' centres.
    double y = 0;
    double varianceX = 0;
    double varianceY = 0;
    double covariance = 0;
    double perimeter = 0; // Crofton's, with four directions.
};

} // namespace pixtally
