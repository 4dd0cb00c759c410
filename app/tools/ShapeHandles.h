#pragma once

#include "core/mask/Shape.h"

#include <QPointF>

namespace pixtally {

// The corners of a polygon that has few enough to edit one by one; else null.
const std::vector<Point>* editableCorners(const Shape& shape);

struct Handle {
    enum class Role : std::uint8_t { Corner, Box, Hole, Turn };

    Role role;
    int index; // Among those of its role.
    QPointF at;
};

// Those corners, or else the corners and the middles of the sides of the shape's box. A hole has two more, and a
// rectangle or an ellipse one that turns it.
std::vector<Handle> handlesOf(const Shape& shape);

// Places snap to the corners of pixels, the sizes of a turned shape to whole pixels, and angles to degrees.
Shape withHandleAt(const Shape& shape, int handle, QPointF to);

} // namespace pixtally
