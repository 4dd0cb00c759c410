#include "core/io/exchange/ShapeFile.h"

namespace pixtally {
namespace {

// Several polygons are one, unless they overlap.
std::optional<Shape> asOneShape(const std::vector<Shape>& shapes) {
    if (shapes.size() == 1)
        return shapes.front();
    PolygonShape all;
    for (const Shape& shape : shapes) {
        const auto* polygon = std::get_if<PolygonShape>(&shape);
        if (polygon == nullptr)
            return {};
        all.rings.insert(all.rings.end(), polygon->rings.begin(), polygon->rings.end());
    }
    return all;
}

} // namespace

void ShapeFile::distribute(std::vector<ShapePart> parts, std::vector<Region>& regions) {
    std::vector<int> partCounts(regions.size());
    for (const ShapePart& part : parts) {
        if (part.region)
            ++partCounts[*part.region];
    }
    std::vector<ShapePart> kept;
    bool isCut = false;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        isCut = isCut || !part->region;
        if (!isCut && !part->onFrame && partCounts[*part->region] == 1) {
            regions[*part->region].geometry = std::move(part->shape);
            partCounts[*part->region] = 0;
        } else {
            kept.push_back(std::move(*part));
        }
    }
    std::ranges::reverse(kept);
    const auto file = std::make_shared<const ShapeFile>(std::move(kept));
    for (std::size_t index = 0; index < regions.size(); ++index) {
        if (partCounts[index] > 0)
            regions[index].geometry = ShapesOfFile{file, index};
    }
}

// Backwards, so that one mask holds all that is cut from the shape in hand.
std::vector<Geometry> ShapeFile::allOn(const FrameWorld& frame) const {
    const auto shapeOf = [&](const ShapePart& part) { return part.onFrame ? part.onFrame(frame) : part.shape; };
    std::vector<Geometry> all;
    Mask cuts(frame.size);
    for (auto part = m_parts.rbegin(); part != m_parts.rend();) {
        const std::optional<std::size_t> region = part->region;
        std::vector<Shape> shapes;
        Mask pixels(frame.size);
        for (; part != m_parts.rend() && (!part->region || part->region == region); ++part) {
            if (!part->region) {
                cuts.combine(rasterise(shapeOf(*part), frame.size), MaskOp::Add);
                continue;
            }
            Mask own = rasterise(shapes.emplace_back(shapeOf(*part)), frame.size);
            own.combine(cuts, MaskOp::Subtract);
            pixels.combine(own, MaskOp::Add);
        }
        if (!region)
            continue;
        all.resize(std::max(all.size(), *region + 1));
        std::ranges::reverse(shapes);
        if (std::optional<Shape> one = asOneShape(shapes); one && rasterise(*one, frame.size) == pixels)
            all[*region] = std::move(*one);
        else
            all[*region] = std::move(pixels);
    }
    return all;
}

Geometry ShapeFile::geometryOf(std::size_t region, const FrameWorld& frame) const {
    const FrameWorld relevant = m_needsCoordinates ? frame : FrameWorld{frame.size};
    const std::lock_guard lock(m_mutex);
    if (m_lastFrame != relevant) {
        m_last = allOn(relevant);
        m_lastFrame = relevant;
    }
    return m_last[region];
}

} // namespace pixtally
