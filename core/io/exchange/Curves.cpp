#include "core/io/exchange/Curves.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

// ImageJ halves a curve until its control points are this near the chord, at most this often.
constexpr double flatness = 0.01;
constexpr int maxHalvings = 10;

double distance(Point a, Point b) {
    return std::hypot(b.x - a.x, b.y - a.y);
}

Point between(Point a, Point b, double share) {
    return {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

double distanceFromChord(Point point, Point from, Point to) {
    const Point chord{to.x - from.x, to.y - from.y};
    const double squared = chord.x * chord.x + chord.y * chord.y;
    const double along = squared > 0 ? ((point.x - from.x) * chord.x + (point.y - from.y) * chord.y) / squared : 0;
    return distance(point, between(from, to, std::clamp(along, 0.0, 1.0)));
}

using Curve = std::array<Point, 4>;

void flatten(Ring& ring, Curve curve, int degree, int halvings) {
    const auto isNear = [&](Point control) { return distanceFromChord(control, curve[0], curve[degree]) < flatness; };
    if (halvings == maxHalvings || std::all_of(curve.begin() + 1, curve.begin() + degree, isNear)) {
        ring.push_back(curve[degree]);
        return;
    }
    // De Casteljau's construction, which leaves the second half in place.
    Curve firstHalf{curve[0]};
    for (int level = 1; level <= degree; ++level) {
        for (int i = 0; i + level <= degree; ++i)
            curve[i] = between(curve[i], curve[i + 1], 0.5);
        firstHalf[level] = curve[0];
    }
    flatten(ring, firstHalf, degree, halvings + 1);
    flatten(ring, curve, degree, halvings + 1);
}

} // namespace

void appendBezier(Ring& ring, const std::vector<Point>& points) {
    Curve curve{ring.back()};
    std::ranges::copy(points, curve.begin() + 1);
    flatten(ring, curve, static_cast<int>(points.size()), 0);
}

Ring roundedRectangle(const Box& box, double cornerDiameter) {
    // How far towards the corner the control points of a quarter ellipse lie.
    constexpr double pull = 4 * (std::numbers::sqrt2 - 1) / 3;
    const double radiusX = std::min(cornerDiameter, box.width) / 2;
    const double radiusY = std::min(cornerDiameter, box.height) / 2;
    Ring ring;
    const auto turn = [&](Point from, Point corner, Point to) {
        ring.push_back(from);
        appendBezier(ring, {between(from, corner, pull), between(to, corner, pull), to});
    };
    const double right = box.x + box.width;
    const double bottom = box.y + box.height;
    turn({box.x, box.y + radiusY}, {box.x, box.y}, {box.x + radiusX, box.y});
    turn({right - radiusX, box.y}, {right, box.y}, {right, box.y + radiusY});
    turn({right, bottom - radiusY}, {right, bottom}, {right - radiusX, bottom});
    turn({box.x + radiusX, bottom}, {box.x, bottom}, {box.x, bottom - radiusY});
    return ring;
}

} // namespace pixtally
