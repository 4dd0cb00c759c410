#pragma once

#include "core/io/exchange/Ds9Syntax.h"
#include "core/io/exchange/ShapeFile.h"
#include "core/io/exchange/SkyGrid.h"

namespace pixtally {

// Coordinates, as a keyword or a number's unit chooses them.
struct Ds9System {
    Ds9Number::Unit unit = Ds9Number::Unit::Physical; // Image, Physical or Degrees.
    SkySystem sky = SkySystem::Own;
};

// A circle, ellipse, box, annulus or polygon, in the coordinates of its file.
class Ds9Shape {
public:
    // Nothing for any other keyword. Throws ErrorCode::Ds9Damaged.
    static std::optional<Ds9Shape> parse(const Ds9Statement& statement, Ds9System system);

    bool dependsOnFrame() const;
    // An annulus is one region, from its innermost outline to its outermost.
    bool hasRingsBetween() const { return m_hasRingsBetween; }
    // Empty if the frame's projection has no such place. Throws ErrorCode::RegionsNeedSky, which names the file.
    Shape on(const FrameWorld& frame, const std::string& file) const;

private:
    void takePlaces(const Ds9Statement& statement, std::span<const Ds9Number> numbers);
    void takeSizes(const Ds9Statement& statement, std::vector<Ds9Number> numbers);

    Ds9System m_system;
    std::vector<std::array<Ds9Number, 2>> m_places; // The centre, or a polygon's corners.
    std::optional<Shape> m_figure;                  // About (0, 0). Missing for a polygon.
    Ds9Number::Unit m_sizeUnit = Ds9Number::Unit::Image;
    bool m_hasRingsBetween = false;
};

} // namespace pixtally
