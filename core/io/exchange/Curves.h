#pragma once

#include "core/mask/Shape.h"

namespace pixtally {

using Ring = std::vector<Point>;

// Continues a ring along the Bézier curve with these two or three further points, the last of which is its end.
// The straight pieces are those that ImageJ fills.
void appendBezier(Ring& ring, const std::vector<Point>& points);

Ring roundedRectangle(const Box& box, double cornerDiameter);

} // namespace pixtally
