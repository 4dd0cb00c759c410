#include "app/tools/ShapeHandles.h"

#include "core/mask/Outline.h"

#include <array>
#include <cmath>
#include <numbers>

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

// The place is on the shape as it would be with no angle. The sides that are not moved stay where they are.
Shape withSidesAt(const Shape& shape, Point sides, Point upright) {
    const Box old = boxOf(shape);
    const double angle = formOf(shape).angle;
    const Point origin = angle == 0 ? Point() : Point{old.x, old.y};
    Box box = old;
    moveSide(box.x, box.width, sides.x, origin.x + std::round(upright.x - origin.x));
    moveSide(box.y, box.height, sides.y, origin.y + std::round(upright.y - origin.y));
    if (angle != 0)
        box = boxAround(rotated(centreOf(box), centreOf(old), angle), box.width, box.height);
    return fitted(shape, box);
}

bool isAnnulus(const Shape& shape) {
    return isCircular(shape) && formOf(shape).hasHole();
}

// The centre and the other radius stay, and the ring keeps some width.
Shape withRadius(const Shape& annulus, Handle::Role role, double radius) {
    double outer = boxOf(annulus).width;
    double inner = formOf(annulus).holeWidth;
    if (role == Handle::Role::Hole)
        inner = std::max(std::min(2 * std::round(radius), outer - 2), 1.0);
    else
        outer = std::max(2 * std::round(radius), inner + 2);
    return EllipseShape{boxAround(centreOf(boxOf(annulus)), outer, outer), {.holeWidth = inner, .holeHeight = inner}};
}

} // namespace

const std::vector<Point>* editableCorners(const Shape& shape) {
    const auto* polygon = std::get_if<PolygonShape>(&shape);
    const bool few = polygon != nullptr && polygon->rings.size() == 1 && polygon->rings[0].size() <= mostCornerHandles;
    return few ? polygon->rings.data() : nullptr;
}

std::vector<Handle> handlesOf(const Shape& shape) {
    std::vector<Handle> handles;
    const Box box = boxOf(shape);
    const Point centre = centreOf(box);
    const Form form = formOf(shape);
    const auto add = [&](Handle::Role role, int index, Point upright) {
        const Point at = rotated(upright, centre, form.angle);
        handles.push_back({role, index, {at.x, at.y}});
    };
    if (const std::vector<Point>* corners = editableCorners(shape)) {
        for (int i = 0; i < std::ssize(*corners); ++i)
            add(Handle::Role::Corner, i, (*corners)[i]);
        return handles;
    }
    for (int i = isAnnulus(shape) ? 4 : 0; i < std::ssize(boxHandles); ++i)
        add(Handle::Role::Box, i, {box.x + boxHandles[i].x * box.width, box.y + boxHandles[i].y * box.height});
    if (form.hasHole()) {
        add(Handle::Role::Hole, 0, {centre.x + form.holeWidth / 2, centre.y});
        add(Handle::Role::Hole, 1, {centre.x, centre.y + form.holeHeight / 2});
    }
    if (!std::holds_alternative<PolygonShape>(shape) && !isCircular(shape))
        add(Handle::Role::Turn, 0, {centre.x, box.y - std::max(box.width, box.height) / 5});
    return handles;
}

Shape withHandleAt(const Shape& shape, int handle, QPointF to) {
    const auto [role, index, at] = handlesOf(shape).at(handle);
    const Box box = boxOf(shape);
    const Point centre = centreOf(box);
    Form form = formOf(shape);
    const Point upright = rotated({to.x(), to.y()}, centre, -form.angle);
    if (role == Handle::Role::Corner) {
        PolygonShape moved = std::get<PolygonShape>(shape);
        moved.rings[0][index] = {std::round(to.x()), std::round(to.y())};
        return moved;
    }
    if (role == Handle::Role::Turn) {
        form.angle = std::round(std::atan2(to.x() - centre.x, centre.y - to.y()) * 180 / std::numbers::pi) + 0.0;
        return withForm(shape, form);
    }
    if (isAnnulus(shape))
        return withRadius(shape, role, std::hypot(to.x() - centre.x, to.y() - centre.y));
    if (role == Handle::Role::Box)
        return withSidesAt(shape, boxHandles[index], upright);
    if (index == 0)
        form.holeWidth = std::max(std::min(std::round(2 * std::abs(upright.x - centre.x)), box.width), 1.0);
    else
        form.holeHeight = std::max(std::min(std::round(2 * std::abs(upright.y - centre.y)), box.height), 1.0);
    return withForm(shape, form);
}

} // namespace pixtally
