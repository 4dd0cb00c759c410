#pragma once

#include "core/labels/Remaking.h"

namespace pixtally {

// Which pixels touch: those that share a side, or a corner too.
enum class Connectivity : std::uint8_t { Sides, Corners };

// The connected parts of the bits in some tiles, in row order of their first pixels. The tiles come in any order.
LabelPlane connectedParts(Size size, std::span<const int> tiles, const BitsOfLot& bits, Connectivity connectivity,
                          const Progress& progress = {});
// The same for all pixels of a plane and those that cannot reach its edge by sides without crossing them.
LabelPlane partsWithHolesFilled(const LabelPlane& plane, Connectivity connectivity, const Progress& progress = {});

// Sorts as the first pixels of the objects do. One without pixels comes last.
std::uint64_t firstPixelOf(const LabelPlane& plane, ObjectIndex object);

} // namespace pixtally
