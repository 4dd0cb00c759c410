#pragma once

#include "core/mask/Shape.h"

#include <QPointF>

namespace pixtally {

// The corners of a polygon that has few enough to edit one by one; else null.
const std::vector<Point>* editableCorners(const Shape& shape);

// Those corners, or else the corners and the middles of the sides of the shape's bounds.
std::vector<QPointF> handlesOf(const Shape& shape);

// Handles snap to the corners of pixels.
Shape withHandleAt(const Shape& shape, int handle, QPointF to);

} // namespace pixtally
