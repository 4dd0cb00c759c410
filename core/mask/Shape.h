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

// What sets a rectangle or an ellipse apart from the plain one in its box.
struct Form {
    double angle = 0; // In degrees, about the centre, from the x axis towards the y axis.
    // The hole is a smaller shape of the same kind, with the same centre and angle.
    double holeWidth = 0;
    double holeHeight = 0;

    bool hasHole() const { return holeWidth > 0 && holeHeight > 0; }
    bool operator==(const Form&) const = default;
};

struct RectangleShape {
    Box box;
    Form form;

    bool operator==(const RectangleShape&) const = default;
};

struct EllipseShape {
    Box box;
    Form form;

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

// The bounds that it would have with no angle.
Box boxOf(const Shape& shape);

// The shape, moved and stretched so that boxOf() gives box. A hole is stretched with it.
Shape fitted(const Shape& shape, const Box& box);

// A polygon has the default form, and takes no other.
Form formOf(const Shape& shape);
Shape withForm(Shape shape, const Form& form);

} // namespace pixtally
