#pragma once

#include "core/mask/Shape.h"

#include <string>

namespace pixtally {

using RegionId = std::uint64_t;

// A mask that stays in its file: one frame for all of an image's frames, or a frame for each.
struct MaskFile {
    std::string path; // UTF-8.

    bool operator==(const MaskFile&) const = default;
};

// Shapes suit any frame size; masks only their own.
using Geometry = std::variant<Shape, Mask, MaskFile>;

struct Region {
    RegionId id = 0;  // Unique among the regions measured together, and never 0.
    std::string name; // UTF-8; the user's text.
    Geometry geometry;
    std::uint32_t color = 0; // 0xRRGGBB.
    bool visible = true;     // A hidden region is not drawn, but still measured.

    bool operator==(const Region&) const = default;
};

} // namespace pixtally
