#include "core/mask/Outline.h"

#include <cmath>
#include <numbers>

namespace pixtally {

Point centreOf(const Box& box) {
    return {box.x + box.width / 2, box.y + box.height / 2};
}

Box boxAround(Point centre, double width, double height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
}

Point rotated(Point point, Point centre, double angle) {
    if (angle == 0)
        return point;
    const double radians = std::fmod(angle, 360) * std::numbers::pi / 180;
    // Quarter turns are exact.
    const bool isSquare = std::fmod(angle, 90) == 0;
    const double cosine = isSquare ? std::round(std::cos(radians)) : std::cos(radians);
    const double sine = isSquare ? std::round(std::sin(radians)) : std::sin(radians);
    const Point offset{point.x - centre.x, point.y - centre.y};
    return {centre.x + offset.x * cosine - offset.y * sine, centre.y + offset.x * sine + offset.y * cosine};
}

bool isCircular(const Shape& shape) {
    const auto* ellipse = std::get_if<EllipseShape>(&shape);
    return ellipse != nullptr && ellipse->box.width == ellipse->box.height &&
           ellipse->form.holeWidth == ellipse->form.holeHeight;
}

PolygonShape outlineOf(const Shape& shape, int corners) {
    if (const auto* polygon = std::get_if<PolygonShape>(&shape))
        return *polygon;
    const Form form = formOf(shape);
    const Point centre = centreOf(boxOf(shape));
    const auto ringIn = [&](const Box& box) {
        std::vector<Point> ring;
        if (std::holds_alternative<RectangleShape>(shape)) {
            const Point far{box.x + box.width, box.y + box.height};
            ring = {{box.x, box.y}, {far.x, box.y}, far, {box.x, far.y}};
        } else {
            for (int i = 0; i < corners; ++i) {
                const Point unit = rotated({1, 0}, {}, 360.0 * i / corners);
                ring.push_back({centre.x + unit.x * box.width / 2, centre.y + unit.y * box.height / 2});
            }
        }
        for (Point& point : ring)
            point = rotated(point, centre, form.angle);
        return ring;
    };
    PolygonShape outline;
    outline.rings.push_back(ringIn(boxOf(shape)));
    if (form.hasHole())
        outline.rings.push_back(ringIn(boxAround(centre, form.holeWidth, form.holeHeight)));
    return outline;
}

} // namespace pixtally
