// ImageJ's curve depends on details: how many points it takes, how it closes the curve, and where it rounds to floats.
// This file follows all three, as each can move pixels.

#include "core/io/exchange/Spline.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

std::vector<Point> sidesOf(const Ring& nodes) {
    std::vector<Point> sides;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const Point to = nodes[(i + 1) % nodes.size()];
        sides.push_back({to.x - nodes[i].x, to.y - nodes[i].y});
    }
    return sides;
}

double plainLength(const Ring& nodes) {
    double length = 0;
    for (const Point& side : sidesOf(nodes))
        length += std::hypot(side.x, side.y);
    return length;
}

// Each node but the first and the last moves to the mean of itself and its neighbours.
double smoothedLength(const Ring& nodes) {
    Ring smoothed = nodes;
    for (std::size_t i = 1; i + 1 < nodes.size(); ++i) {
        smoothed[i] = {(nodes[i - 1].x + nodes[i].x + nodes[i + 1].x) / 3,
                       (nodes[i - 1].y + nodes[i].y + nodes[i + 1].y) / 3};
    }
    return plainLength(smoothed);
}

// A staircase with its corners cut, but of two corners one pixel apart only the first.
double staircaseLength(std::vector<Point> sides) {
    std::rotate(sides.begin(), sides.end() - 1, sides.end());
    double length = 0;
    bool wasCut = false;
    for (const Point& side : sides) {
        const double steps = std::abs(side.x) + std::abs(side.y);
        wasCut = steps > 1 || !wasCut;
        length += steps - (wasCut ? 2 - std::numbers::sqrt2 : 0);
    }
    return sides.size() < 4 ? 0 : length;
}

double perimeterOf(const Ring& nodes, OutlineKind kind) {
    const std::vector<Point> sides = sidesOf(nodes);
    const auto isStep = [](Point side) {
        return (side.x == 0 || side.y == 0) && side.x + side.y == std::trunc(side.x + side.y);
    };
    if (kind == OutlineKind::Freehand)
        return smoothedLength(nodes);
    // ImageJ finds no length for a traced outline that it has saved with a spline.
    if (kind == OutlineKind::Traced)
        return 0;
    return std::ranges::all_of(sides, isStep) ? staircaseLength(sides) : plainLength(nodes);
}

// The curve's parameter at each node, and at the first again. It grows by the root of each side's length.
std::vector<float> knotsOf(const Ring& nodes) {
    std::vector<float> knots{0};
    for (const Point& side : sidesOf(nodes)) {
        const auto dx = static_cast<float>(side.x);
        const auto dy = static_cast<float>(side.y);
        const auto step = static_cast<float>(std::sqrt(std::sqrt(double{dx * dx + dy * dy})));
        knots.push_back(knots.back() + std::max(step, 0.001F));
    }
    return knots;
}

// One coordinate of the curve: a natural cubic spline, which is closed by running on for some nodes at both ends.
class CubicSpline {
public:
    CubicSpline(const Ring& nodes, double Point::*coordinate, const std::vector<float>& knots) {
        const auto count = std::ssize(nodes);
        const auto overlap = std::min<std::ptrdiff_t>(count, 7);
        for (auto i = -overlap; i <= count + overlap; ++i) {
            const int lap = i < 0 ? -1 : i > count ? 1 : 0;
            const float knot = knots[i - lap * count] + static_cast<float>(lap) * knots.back();
            // On a very long outline, floats cannot tell the knots of equal nodes apart.
            if (m_knots.empty() || knot > m_knots.back()) {
                m_knots.push_back(knot);
                m_values.push_back(nodes[(i + count) % count].*coordinate);
            }
        }
        findBends();
    }

    double at(double parameter) const {
        const auto next = std::upper_bound(m_knots.begin() + 1, m_knots.end() - 1, parameter) - m_knots.begin();
        const double step = m_knots[next] - m_knots[next - 1];
        const double share = (parameter - m_knots[next - 1]) / step;
        const double rest = 1 - share;
        const double bend = (rest * rest - 1) * rest * m_bends[next - 1] + (share * share - 1) * share * m_bends[next];
        return rest * m_values[next - 1] + share * m_values[next] + bend * step * step / 6;
    }

private:
    // The slopes must agree at each knot, which gives a tridiagonal system.
    void findBends() {
        const std::size_t count = m_knots.size();
        m_bends.assign(count, 0);
        std::vector<double> shareOfNext(count);
        for (std::size_t i = 1; i + 1 < count; ++i) {
            const double before = m_knots[i] - m_knots[i - 1];
            const double after = m_knots[i + 1] - m_knots[i];
            const double kink = (m_values[i + 1] - m_values[i]) / after - (m_values[i] - m_values[i - 1]) / before;
            const double pivot = 2 * (before + after) - before * shareOfNext[i - 1];
            shareOfNext[i] = after / pivot;
            m_bends[i] = (6 * kink - before * m_bends[i - 1]) / pivot;
        }
        for (std::size_t i = count - 2; i > 0; --i)
            m_bends[i] -= shareOfNext[i] * m_bends[i + 1];
    }

    std::vector<double> m_knots;
    std::vector<double> m_values;
    std::vector<double> m_bends; // Second derivatives.
};

// ImageJ keeps an outline as floats that start from the corner of its bounds. Returns that corner.
Point moveToOrigin(Ring& ring) {
    const Box bounds = boundsOf(PolygonShape{{ring}});
    for (Point& point : ring)
        point = {static_cast<float>(point.x - bounds.x), static_cast<float>(point.y - bounds.y)};
    return {bounds.x, bounds.y};
}

} // namespace

Ring closedSpline(Ring nodes, OutlineKind kind) {
    const Point corner = moveToOrigin(nodes);
    const std::vector<float> knots = knotsOf(nodes);
    const CubicSpline x(nodes, &Point::x, knots);
    const CubicSpline y(nodes, &Point::y, knots);

    // ImageJ takes a point for every two pixels of the outline, the last of which repeats the first.
    const int pieces = static_cast<int>(std::clamp(perimeterOf(nodes, kind) / 2, 100.0, 1e6)) - 1;
    Ring ring;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double parameter = double{knots.back()} / pieces * piece;
        ring.push_back({static_cast<float>(x.at(parameter)) + static_cast<float>(corner.x),
                        static_cast<float>(y.at(parameter)) + static_cast<float>(corner.y)});
    }
    const Point curveCorner = moveToOrigin(ring);
    for (Point& point : ring)
        point = {point.x + curveCorner.x, point.y + curveCorner.y};
    return ring;
}

} // namespace pixtally
