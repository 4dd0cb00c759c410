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

// One coordinate of a periodic cubic spline. steps[i] is the parameter's growth from node i to the next.
class PeriodicSpline {
public:
    PeriodicSpline(const Ring& nodes, double Point::*coordinate, const std::vector<double>& steps)
        : m_steps(steps), m_bends(nodes.size()) {
        for (const Point& node : nodes)
            m_values.push_back(node.*coordinate);
        // The equations are diagonally dominant, so each sweep at least halves the error.
        for (int sweep = 0; sweep < 50; ++sweep) {
            for (std::size_t before = 0; before < nodes.size(); ++before) {
                const std::size_t i = after(before);
                m_bends[i] =
                    (6 * (slope(i) - slope(before)) - steps[before] * m_bends[before] - steps[i] * m_bends[after(i)]) /
                    (2 * (steps[before] + steps[i]));
            }
        }
    }

    double at(std::size_t i, double share) const {
        const double rest = 1 - share;
        const double bend = (rest * rest - 1) * rest * m_bends[i] + (share * share - 1) * share * m_bends[after(i)];
        return rest * m_values[i] + share * m_values[after(i)] + bend * m_steps[i] * m_steps[i] / 6;
    }

private:
    std::size_t after(std::size_t i) const { return i + 1 < m_values.size() ? i + 1 : 0; }
    double slope(std::size_t i) const { return (m_values[after(i)] - m_values[i]) / m_steps[i]; }

    const std::vector<double>& m_steps;
    std::vector<double> m_values;
    std::vector<double> m_bends; // Second derivatives.
};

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

Ring closedSpline(const Ring& nodes) {
    std::vector<double> steps;
    double length = 0;
    double period = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const double side = distance(nodes[i], nodes[(i + 1) % nodes.size()]);
        steps.push_back(std::max(std::sqrt(side), 0.001));
        length += side;
        period += steps.back();
    }
    const PeriodicSpline x(nodes, &Point::x, steps);
    const PeriodicSpline y(nodes, &Point::y, steps);

    // ImageJ takes a point for every two pixels of the polygon, the last of which repeats the first.
    const int pieces = static_cast<int>(std::clamp(length / 2, 100.0, 1e6)) - 1;
    Ring ring;
    std::size_t node = 0;
    double nodeParameter = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        const double parameter = period * piece / pieces;
        while (node + 1 < nodes.size() && parameter >= nodeParameter + steps[node])
            nodeParameter += steps[node++];
        const double share = (parameter - nodeParameter) / steps[node];
        ring.push_back({x.at(node, share), y.at(node, share)});
    }
    return ring;
}

} // namespace pixtally
