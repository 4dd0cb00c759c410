#pragma once

#include "core/mask/Shape.h"

// The geometry of rectangles and ellipses that have an angle or a hole.
namespace pixtally {

Point centreOf(const Box& box);
Box boxAround(Point centre, double width, double height);

// About the centre, by degrees as in Form.
Point rotated(Point point, Point centre, double angle);

// An annulus has a round hole in a circle.
bool isCircular(const Shape& shape);

// The shape as a polygon, with its hole as the second ring. An ellipse gets so many corners, a multiple of 4.
PolygonShape outlineOf(const Shape& shape, int corners);

} // namespace pixtally
