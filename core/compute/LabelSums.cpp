#include "core/compute/LabelSums.h"

#include "core/image/HugePages.h"
#include "core/image/TileWalk.h"

namespace pixtally {
namespace {

// Doubles lose nothing where there is one part, and are quicker.
template <typename Real>
ObjectSums mergedParts(const LabelPlane& plane, std::span<const std::uint32_t> indices, const PartSums* parts) {
    ObjectSums all{.min = HUGE_VAL, .max = -HUGE_VAL};
    Real sum = 0, sumX = 0, sumY = 0;
    for (const std::uint32_t index : indices) {
        const PartSums& part = parts[index];
        const PixelRect tile = plane.grid().tileRect(plane.parts()[index].tile);
        all.count += part.count;
        all.min = std::min(all.min, part.min);
        all.max = std::max(all.max, part.max);
        sum += part.sum;
        sumX += part.sumX + Real{part.sum} * (tile.x + 0.5);
        sumY += part.sumY + Real{part.sum} * (tile.y + 0.5);
    }
    if (all.count == 0)
        return {};
    all.sum = static_cast<double>(sum);
    all.mean = std::clamp(static_cast<double>(sum / all.count), all.min, all.max);
    if (sum != 0) {
        all.weightedX = static_cast<double>(sumX / sum);
        all.weightedY = static_cast<double>(sumY / sum);
    }
    if (indices.size() == 1 || all.min == all.max) {
        all.stddev = parts[indices.front()].stddev;
        return all;
    }
    // The parts' means are taken from one number, as they may differ by less than a double's last digit.
    const auto offsetOf = [&](const PartSums& part) {
        return Real{std::clamp(part.sum / part.count, part.min, part.max)} - all.mean + part.rest;
    };
    Real offsets = 0;
    for (const std::uint32_t index : indices)
        offsets += parts[index].count > 0 ? parts[index].count * offsetOf(parts[index]) : 0;
    Real squares = 0;
    for (const std::uint32_t index : indices) {
        if (const PartSums& part = parts[index]; part.count > 0) {
            const Real apart = offsetOf(part) - offsets / all.count;
            squares += part.count * (Real{part.stddev} * part.stddev + apart * apart);
        }
    }
    all.stddev = static_cast<double>(std::sqrt(squares / all.count));
    return all;
}

} // namespace

LabelSums::LabelSums(const LabelPlane& plane)
    : m_plane(plane), m_parts(std::make_unique_for_overwrite<PartSums[]>(plane.parts().size())) {
    preferHugePages(std::as_writable_bytes(parts()));
}

ObjectSums LabelSums::of(ObjectIndex object) const {
    const std::span<const std::uint32_t> indices = m_plane.partsOf(object);
    return indices.size() == 1 ? mergedParts<double>(m_plane, indices, m_parts.get())
                               : mergedParts<long double>(m_plane, indices, m_parts.get());
}

std::vector<ObjectIndex> objectsInGap(const LabelPlane& plane, const Error& gap, bool isHalved) {
    const PixelRect place = gap.place().value_or(wholeRect(plane.size()));
    return plane.objectsIn(isHalved ? PixelRect{place.x / 2, place.y / 2, place.width / 2 + 1, place.height / 2 + 1}
                                    : place);
}

} // namespace pixtally
