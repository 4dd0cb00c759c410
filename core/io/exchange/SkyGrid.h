#pragma once

#include "core/io/decode/fits/SkyTransform.h"
#include "core/mask/Shape.h"

#include <array>

namespace pixtally {

// Fk5 and Ecliptic are of J2000, and Fk4 of B1950. Own is whichever the image has.
enum class SkySystem : std::uint8_t { Own, Icrs, Fk5, Fk4, Galactic, Ecliptic };

// A step along each of two axes, in pixels.
using Steps = std::array<Point, 2>;

// One system of sky coordinates on the pixels of a frame, which may have another.
class SkyGrid {
public:
    // Nothing if there is no sky, or no known way from the system to the frame's.
    static std::optional<SkyGrid> of(SkySystem system, const SkyTransform* sky);

    // Whether a longitude such as 12:30:00 is in hours.
    bool countsHours() const;
    // Each gives nothing where the projection has no such point.
    std::optional<Point> toPixel(SkyPlace place) const;
    std::optional<SkyPlace> toSky(Point point) const;
    // A degree to the west and a degree to the north, at the scale that holds at the place.
    std::optional<Steps> degreesAt(SkyPlace place) const;

    struct System {
        SkySystem kind;
        double equinox = 2000; // Counts for Fk5 only.
    };

private:
    SkyGrid(System given, System ofFrame, const SkyTransform& sky) : m_given(given), m_ofFrame(ofFrame), m_sky(&sky) {}

    System m_given;
    System m_ofFrame;
    const SkyTransform* m_sky;
};

} // namespace pixtally
