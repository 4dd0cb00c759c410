#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/mask/Region.h"

#include <mutex>

namespace pixtally {

// What shapes in other coordinates need to know of a frame. Either pointer may be null.
struct FrameWorld {
    Size size;
    std::shared_ptr<const SkyTransform> sky;
    std::shared_ptr<const Metadata> header;

    bool operator==(const FrameWorld&) const = default;
};

struct ShapePart {
    Shape shape;
    std::function<Shape(const FrameWorld&)> onFrame; // Stands for shape, if that depends on the frame.
    std::optional<std::size_t> region;               // The one that it adds to. Without, it is cut from all earlier.
};

// The shapes of a file, in its order, and the regions that they make on a frame. Any thread may use it.
class ShapeFile {
public:
    // Gives each region its geometry: the shape itself where that is all there is to it, else ShapesOfFile. The parts
    // of a region follow one another.
    static void distribute(std::vector<ShapePart> parts, std::vector<Region>& regions);

    explicit ShapeFile(std::vector<ShapePart> parts) : m_parts(std::move(parts)) {}

    bool needsCoordinates() const { return m_needsCoordinates; }
    // A Shape if one holds the region's pixels, else a Mask. Throws ErrorCode::RegionsNeedSky.
    Geometry geometryOf(std::size_t region, const FrameWorld& frame) const;

private:
    std::vector<Geometry> allOn(const FrameWorld& frame) const;

    std::vector<ShapePart> m_parts;
    bool m_needsCoordinates = std::ranges::any_of(m_parts, [](const ShapePart& part) { return bool(part.onFrame); });

    mutable std::mutex m_mutex;
    mutable std::optional<FrameWorld> m_lastFrame;
    mutable std::vector<Geometry> m_last;
};

} // namespace pixtally
