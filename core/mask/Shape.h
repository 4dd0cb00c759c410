#pragma once

#include "core/mask/Mask.h"

#include <variant>

namespace pixtally {

// In the stored grid, where pixel (x, y) covers x..x+1, y..y+1. Always finite.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    bool operator==(const Box&) const = default;
};

struct RectangleShape {
    Box box;

    bool operator==(const RectangleShape&) const = default;
};

struct EllipseShape {
    Box box;

    bool operator==(const EllipseShape&) const = default;
};

// Closed rings, filled even-odd, so an inner ring is a hole.
struct PolygonShape {
    std::vector<std::vector<Point>> rings;

    bool operator==(const PolygonShape&) const = default;
};

using Shape = std::variant<RectangleShape, EllipseShape, PolygonShape>;

// The pixels whose centres are inside. A centre exactly on an edge is inside for right and bottom edges only.
Mask rasterise(const Shape& shape, Size size);

// The pixels that a round brush covers on its way from one point to another.
Mask rasteriseStroke(Point from, Point to, double diameter, Size size);

Box boundsOf(const Shape& shape);

// The shape, moved and stretched so that its bounds become box.
Shape fitted(const Shape& shape, const Box& box);

} // namespace pixtally
