#include "core/mask/Shape.h"

#include "core/mask/FarOutlines.h"
#include "core/mask/Outline.h"

#include <cmath>
#include <limits>

namespace pixtally {
namespace {

// The first pixel whose centre lies beyond the edge, within 0..limit.
int firstBeyond(double edge, int limit) {
    const double pixel = std::floor(edge - 0.5) + 1;
    return pixel > 0 ? static_cast<int>(std::min<double>(pixel, limit)) : 0;
}

Span spanBetween(int y, double left, double right, Size size) {
    return {y, firstBeyond(left, size.width), firstBeyond(right, size.width)};
}

std::vector<Span> spansOf(const RectangleShape& shape, Size size) {
    const Box& box = shape.box;
    std::vector<Span> spans;
    for (int y = firstBeyond(box.y, size.height); y < firstBeyond(box.y + box.height, size.height); ++y)
        spans.push_back(spanBetween(y, box.x, box.x + box.width, size));
    return spans;
}

std::vector<Span> spansOf(const EllipseShape& shape, Size size) {
    const Box& box = shape.box;
    const double centreX = box.x + box.width / 2;
    const double radiusY = box.height / 2;
    const bool isFar = reachesFar({box.x, box.y, box.width, box.height});
    std::vector<Span> spans;
    for (int y = firstBeyond(box.y, size.height); y < firstBeyond(box.y + box.height, size.height); ++y) {
        if (isFar) {
            spans.push_back(spanOfFarEllipse(box, y, size.width));
            continue;
        }
        const double dy = y + 0.5 - (box.y + radiusY);
        // In this order, a centre exactly on the curve is found exactly.
        const double reach = std::sqrt(std::max((radiusY - dy) * (radiusY + dy), 0.0)) * box.width / box.height;
        Span span = spanBetween(y, centreX - reach, centreX + reach, size);
        if (dy == radiusY && centreX - 0.5 == std::floor(centreX) && span.end > 0 && centreX < size.width)
            span.begin = span.end - 1; // The lowest point is a bottom edge.
        spans.push_back(span);
    }
    return spans;
}

// The least and the greatest coordinates. A Box would lose the near corner of a polygon that reaches far.
std::pair<Point, Point> cornersOf(const PolygonShape& shape) {
    constexpr double far = std::numeric_limits<double>::infinity();
    Point low{far, far};
    Point high{-far, -far};
    for (const std::vector<Point>& ring : shape.rings) {
        for (const Point& point : ring) {
            low = {std::min(low.x, point.x), std::min(low.y, point.y)};
            high = {std::max(high.x, point.x), std::max(high.y, point.y)};
        }
    }
    return {low, high};
}

// For the rows firstRow..endRow: each edge's row and the first pixel beyond it, sorted.
std::vector<std::pair<int, int>> crossingsOf(const PolygonShape& shape, Size size, int firstRow, int endRow) {
    std::vector<std::pair<int, int>> crossings;
    for (const std::vector<Point>& ring : shape.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            Point top = ring[i];
            Point bottom = ring[(i + 1) % ring.size()];
            if (top.y > bottom.y)
                std::swap(top, bottom);
            const int begin = std::max(firstBeyond(top.y, endRow), firstRow);
            const int end = firstBeyond(bottom.y, endRow);
            if (begin < end && reachesFar({top.x, top.y, bottom.x, bottom.y})) {
                const FarEdge edge(top, bottom);
                for (int y = begin; y < end; ++y)
                    crossings.emplace_back(y, edge.firstBeyond(y, size.width));
                continue;
            }
            for (int y = begin; y < end; ++y) {
                const double x = top.x + (y + 0.5 - top.y) * (bottom.x - top.x) / (bottom.y - top.y);
                crossings.emplace_back(y, firstBeyond(x, size.width));
            }
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

std::vector<Span> spansOf(const PolygonShape& shape, Size size) {
    const auto [low, high] = cornersOf(shape);
    const int endRow = firstBeyond(high.y, size.height);
    std::vector<Span> spans;
    // In bands, as all crossings of very many tall edges would not fit in memory.
    for (int row = firstBeyond(low.y, size.height); row < endRow; row += tileSide) {
        const auto crossings = crossingsOf(shape, size, row, std::min(row + tileSide, endRow));
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            if (crossings[i].second < crossings[i + 1].second)
                spans.push_back({crossings[i].first, crossings[i].second, crossings[i + 1].second});
        }
    }
    return spans;
}

// The middles of an ellipse's rows lie on a straight line, and their lengths are those of an upright one.
std::vector<Span> spansOfSlanted(const EllipseShape& shape, Size size) {
    const Point centre = centreOf(shape.box);
    const Point axis = rotated({1, 0}, {}, shape.form.angle);
    const long double along = shape.box.width / 2;
    const long double across = shape.box.height / 2;
    const long double reachY = std::hypot(along * axis.y, across * axis.x);
    const long double slope = (along * along - across * across) * axis.x * axis.y / (reachY * reachY);
    std::vector<Span> spans;
    const int endRow = firstBeyond(static_cast<double>(centre.y + reachY), size.height);
    for (int y = firstBeyond(static_cast<double>(centre.y - reachY), size.height); y < endRow; ++y) {
        const long double dy = y + 0.5L - centre.y;
        const long double middle = centre.x + slope * dy;
        const long double reach =
            std::sqrt(std::max((reachY - dy) * (reachY + dy), 0.0L)) * along * across / (reachY * reachY);
        spans.push_back(spanBetween(y, static_cast<double>(middle - reach), static_cast<double>(middle + reach), size));
    }
    return spans;
}

// For a shape with no hole.
std::vector<Span> spansOfSolid(const Shape& shape, Size size) {
    const auto upright = [&](const Shape& plain) {
        return std::visit([&](const auto& each) { return spansOf(each, size); }, plain);
    };
    const double angle = formOf(shape).angle;
    if (std::fmod(angle, 180) == 0 || isCircular(shape))
        return upright(shape);
    if (const Box box = boxOf(shape); std::fmod(angle, 90) == 0)
        return upright(fitted(shape, boxAround(centreOf(box), box.height, box.width)));
    const auto* ellipse = std::get_if<EllipseShape>(&shape);
    return ellipse != nullptr ? spansOfSlanted(*ellipse, size) : spansOf(outlineOf(shape, 4), size);
}

} // namespace

Mask rasterise(const Shape& shape, Size size) {
    const Form form = formOf(shape);
    if (!form.hasHole())
        return Mask::fromSpans(size, spansOfSolid(shape, size));
    const Shape solid = withForm(shape, {.angle = form.angle});
    const Shape hole = fitted(solid, boxAround(centreOf(boxOf(shape)), form.holeWidth, form.holeHeight));
    Mask mask = Mask::fromSpans(size, spansOfSolid(solid, size));
    mask.combine(Mask::fromSpans(size, spansOfSolid(hole, size)), MaskOp::Subtract);
    return mask;
}

Mask rasteriseStroke(Point from, Point to, double diameter, Size size) {
    if (from.y > to.y)
        std::swap(from, to);
    const double radius = diameter / 2;
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const Point side =
        length > 0 ? Point{(to.y - from.y) * radius / length, (from.x - to.x) * radius / length} : Point{};

    // The swept area is convex, so each row is one span, which ends on a round cap or on a straight side.
    std::vector<Span> spans;
    for (int y = firstBeyond(from.y - radius, size.height); y < firstBeyond(to.y + radius, size.height); ++y) {
        const double centre = y + 0.5;
        double left = std::numeric_limits<double>::infinity();
        double right = -left;
        const auto include = [&](double x, double reach) {
            left = std::min(left, x - reach);
            right = std::max(right, x + reach);
        };
        for (const Point& cap : {from, to}) {
            const double dy = centre - cap.y;
            if (std::abs(dy) <= radius)
                include(cap.x, std::sqrt((radius - dy) * (radius + dy)));
        }
        for (const double sign : {-1.0, 1.0}) {
            const double along = to.y > from.y ? (centre - from.y - sign * side.y) / (to.y - from.y) : -1;
            if (along >= 0 && along <= 1)
                include(from.x + sign * side.x + along * (to.x - from.x), 0);
        }
        spans.push_back(spanBetween(y, left, right, size));
    }
    return Mask::fromSpans(size, spans);
}

Box boundsOf(const Shape& shape) {
    const Box box = boxOf(shape);
    const double angle = formOf(shape).angle;
    if (angle == 0)
        return box;
    const Point along = rotated({box.width, 0}, {}, angle);
    const Point across = rotated({0, box.height}, {}, angle);
    if (std::holds_alternative<EllipseShape>(shape))
        return boxAround(centreOf(box), std::hypot(along.x, across.x), std::hypot(along.y, across.y));
    return boxAround(centreOf(box), std::abs(along.x) + std::abs(across.x), std::abs(along.y) + std::abs(across.y));
}

Box boxOf(const Shape& shape) {
    if (const auto* rectangle = std::get_if<RectangleShape>(&shape))
        return rectangle->box;
    if (const auto* ellipse = std::get_if<EllipseShape>(&shape))
        return ellipse->box;
    const auto [low, high] = cornersOf(std::get<PolygonShape>(shape));
    return low.x <= high.x ? Box{low.x, low.y, high.x - low.x, high.y - low.y} : Box{};
}

Shape fitted(const Shape& shape, const Box& box) {
    const Box old = boxOf(shape);
    const double scaleX = old.width > 0 ? box.width / old.width : 1;
    const double scaleY = old.height > 0 ? box.height / old.height : 1;
    Form form = formOf(shape);
    if (form.hasHole())
        form = {form.angle, form.holeWidth * scaleX, form.holeHeight * scaleY};
    if (std::holds_alternative<RectangleShape>(shape))
        return RectangleShape{box, form};
    if (std::holds_alternative<EllipseShape>(shape))
        return EllipseShape{box, form};
    PolygonShape polygon = std::get<PolygonShape>(shape);
    for (std::vector<Point>& ring : polygon.rings) {
        for (Point& point : ring)
            point = {box.x + (point.x - old.x) * scaleX, box.y + (point.y - old.y) * scaleY};
    }
    return polygon;
}

Form formOf(const Shape& shape) {
    if (const auto* rectangle = std::get_if<RectangleShape>(&shape))
        return rectangle->form;
    const auto* ellipse = std::get_if<EllipseShape>(&shape);
    return ellipse != nullptr ? ellipse->form : Form();
}

Shape withForm(Shape shape, const Form& form) {
    if (auto* rectangle = std::get_if<RectangleShape>(&shape))
        rectangle->form = form;
    else if (auto* ellipse = std::get_if<EllipseShape>(&shape))
        ellipse->form = form;
    return shape;
}

} // namespace pixtally
