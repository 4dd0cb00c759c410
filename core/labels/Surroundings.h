#pragma once

#include "core/labels/Remaking.h"

// The free pixels in and around objects. Distances are between the centres of pixels, and at most a tile's side.
namespace pixtally {

// Each object takes the free pixels that it encloses by itself. Of several that do, the innermost takes them.
LabelPlane eachWithHolesFilled(const LabelPlane& plane, const Progress& progress = {});

// Each free pixel within the distance joins the nearest object, and among equals the one with the lowest number.
LabelPlane grown(const LabelPlane& plane, std::span<const std::int64_t> numbers, double distance,
                 const Progress& progress = {});

// For each object, the pixels that are more than inner and at most outer from it, and not among those taken.
LabelPlane ringsAround(const LabelPlane& plane, const LabelPlane& taken, double inner, double outer,
                       const Progress& progress = {});

} // namespace pixtally
