#include "app/tools/ShapeHandles.h"

#include <array>
#include <cmath>

namespace pixtally {
namespace {

constexpr std::size_t mostCornerHandles = 48;

// As fractions of the bounds.
constexpr std::array<Point, 8> boxHandles{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};

void moveSide(double& start, double& length, double side, double to) {
    if (side == 0.5)
        return;
    const double fixed = side == 0 ? start + length : start;
    if (to == fixed)
        to += side == 0 ? -1 : 1;
    start = std::min(fixed, to);
    length = std::abs(to - fixed);
}

} // namespace

const std::vector<Point>* editableCorners(const Shape& shape) {
    const auto* polygon = std::get_if<PolygonShape>(&shape);
    const bool few = polygon != nullptr && polygon->rings.size() == 1 && polygon->rings[0].size() <= mostCornerHandles;
    return few ? polygon->rings.data() : nullptr;
}

std::vector<QPointF> handlesOf(const Shape& shape) {
    std::vector<QPointF> handles;
    if (const std::vector<Point>* corners = editableCorners(shape)) {
        for (const Point& corner : *corners)
            handles.emplace_back(corner.x, corner.y);
        return handles;
    }
    const Box box = boundsOf(shape);
    for (const Point& handle : boxHandles)
        handles.emplace_back(box.x + handle.x * box.width, box.y + handle.y * box.height);
    return handles;
}

Shape withHandleAt(const Shape& shape, int handle, QPointF to) {
    const Point snapped{std::round(to.x()), std::round(to.y())};
    if (const std::vector<Point>* corners = editableCorners(shape)) {
        PolygonShape moved{{*corners}};
        moved.rings[0][handle] = snapped;
        return moved;
    }
    Box box = boundsOf(shape);
    moveSide(box.x, box.width, boxHandles[handle].x, snapped.x);
    moveSide(box.y, box.height, boxHandles[handle].y, snapped.y);
    return fitted(shape, box);
}

} // namespace pixtally
