#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/mask/Mask.h"

namespace pixtally {

// The pixels that a picture selects when it is taken for a mask. Where that needs a guess, a notice is added that names
// no file yet. A palette image comes as its indices.
Mask selectedPixels(const Frame& frame, Notices& notices, const Progress& progress = {});

// NaN counts as 0.
Mask nonZeroPixels(const Plane& plane, const Progress& progress);

// Whether an entry of Frame::palette is black, however transparent it is.
inline bool isBlack(std::uint32_t paletteEntry) {
    return (paletteEntry & 0xffffffU) == 0;
}

} // namespace pixtally
