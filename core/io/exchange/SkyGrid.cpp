#include "core/io/exchange/SkyGrid.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

using Direction = std::array<double, 3>;

constexpr double radiansPerDegree = std::numbers::pi / 180;

Direction directionOf(SkyPlace place) {
    const double longitude = place.longitude * radiansPerDegree;
    const double latitude = place.latitude * radiansPerDegree;
    return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude), std::sin(latitude)};
}

SkyPlace placeOf(const Direction& to) {
    return {std::atan2(to[1], to[0]) / radiansPerDegree,
            std::atan2(to[2], std::hypot(to[0], to[1])) / radiansPerDegree};
}

Direction plus(Direction start, double factor, const Direction& step) {
    for (int i = 0; i < 3; ++i)
        start[i] += factor * step[i];
    return start;
}

// Of the axes about one of them.
struct AxisTurn {
    int axis;
    double degrees;
};

Direction afterTurn(Direction to, AxisTurn turn) {
    const double cosine = std::cos(turn.degrees * radiansPerDegree);
    const double sine = std::sin(turn.degrees * radiansPerDegree);
    double& first = to[(turn.axis + 1) % 3];
    double& second = to[(turn.axis + 2) % 3];
    std::tie(first, second) = std::pair(cosine * first + sine * second, cosine * second - sine * first);
    return to;
}

// The precession of IAU 1976, from J2000.
std::vector<AxisTurn> precessionTo(double equinox) {
    const double centuries = (equinox - 2000) / 100;
    const auto degrees = [&](double first, double second, double third) {
        return centuries * (first + centuries * (second + centuries * third)) / 3600;
    };
    return {{2, -degrees(2306.2181, 0.30188, 0.017998)},
            {1, degrees(2004.3109, -0.42665, -0.041833)},
            {2, -degrees(2306.2181, 1.09468, 0.018203)}};
}

// What takes the axes of FK5 at J2000 to those of a system.
std::vector<AxisTurn> turnsTo(SkyGrid::System system) {
    constexpr double milliarcsecond = 1 / 3.6e6;
    switch (system.kind) {
    case SkySystem::Icrs:
        return {{0, -19.9 * milliarcsecond}, {1, -9.1 * milliarcsecond}, {2, 22.9 * milliarcsecond}};
    case SkySystem::Galactic: // By its pole, and the longitude of the equator's pole.
        return {{2, 192.8594812065348}, {1, 90 - 27.12825118085622}, {2, 180 - 122.9319185680026}};
    case SkySystem::Ecliptic:
        return {{0, 23.4392911}};
    case SkySystem::Fk4:
        return {{2, 0.3202890728}, {1, -0.2784058568}, {2, 0.3203798572}};
    default:
        return precessionTo(system.equinox);
    }
}

// FK4's places include the elliptic part of the annual aberration.
constexpr Direction ellipticAberration{-1.62557e-6, -0.31919e-6, -0.13843e-6};

SkyPlace converted(SkyPlace place, SkyGrid::System from, SkyGrid::System to) {
    if (from.kind == to.kind && from.equinox == to.equinox)
        return place;
    Direction direction = plus(directionOf(place), from.kind == SkySystem::Fk4 ? -1 : 0, ellipticAberration);
    const std::vector<AxisTurn> back = turnsTo(from);
    for (auto turn = back.rbegin(); turn != back.rend(); ++turn)
        direction = afterTurn(direction, {turn->axis, -turn->degrees});
    for (const AxisTurn& turn : turnsTo(to))
        direction = afterTurn(direction, turn);
    return placeOf(plus(direction, to.kind == SkySystem::Fk4 ? 1 : 0, ellipticAberration));
}

std::optional<SkyGrid::System> systemOf(const SkyTransform& sky) {
    const QString name = sky.system();
    const double equinox = sky.equinox().value_or(name == u"FK4" ? 1950 : 2000);
    if (sky.longitudeName() == u"GLON")
        return {{SkySystem::Galactic}};
    if (sky.longitudeName() == u"ELON" && equinox == 2000)
        return {{SkySystem::Ecliptic}};
    if (sky.isEquatorial() && name == u"ICRS")
        return {{SkySystem::Icrs}};
    if (sky.isEquatorial() && name == u"FK5")
        return {{SkySystem::Fk5, equinox}};
    if (sky.isEquatorial() && name == u"FK4" && equinox == 1950)
        return {{SkySystem::Fk4}};
    return {};
}

} // namespace

std::optional<SkyGrid> SkyGrid::of(SkySystem system, const SkyTransform* sky) {
    if (sky == nullptr)
        return {};
    if (system == SkySystem::Own)
        return SkyGrid({system}, {system}, *sky);
    const std::optional<System> ofFrame = systemOf(*sky);
    return ofFrame ? std::optional(SkyGrid({system}, *ofFrame, *sky)) : std::nullopt;
}

bool SkyGrid::countsHours() const {
    if (m_given.kind == SkySystem::Own)
        return m_sky->isEquatorial();
    return m_given.kind != SkySystem::Galactic && m_given.kind != SkySystem::Ecliptic;
}

std::optional<Point> SkyGrid::toPixel(SkyPlace place) const {
    const std::optional<QPointF> point = m_sky->toPixel(converted(place, m_given, m_ofFrame));
    return point ? std::optional(Point{point->x(), point->y()}) : std::nullopt;
}

std::optional<SkyPlace> SkyGrid::toSky(Point point) const {
    const std::optional<SkyPlace> place = m_sky->toSky({point.x, point.y});
    return place ? std::optional(converted(*place, m_ofFrame, m_given)) : std::nullopt;
}

std::optional<Steps> SkyGrid::degreesAt(SkyPlace place) const {
    constexpr double probe = 1e-3; // Degrees.
    const std::array towards{directionOf({place.longitude - 90, 0}),
                             directionOf({place.longitude, place.latitude + 90})};
    Steps steps;
    for (int i = 0; i < 2; ++i) {
        const auto probed = [&](double sign) {
            return toPixel(placeOf(plus(directionOf(place), sign * probe * radiansPerDegree, towards[i])));
        };
        const std::optional<Point> ahead = probed(1);
        const std::optional<Point> behind = probed(-1);
        if (!ahead || !behind)
            return {};
        steps[i] = {(ahead->x - behind->x) / (2 * probe), (ahead->y - behind->y) / (2 * probe)};
    }
    return steps;
}

} // namespace pixtally
