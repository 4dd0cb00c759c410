#pragma once

#include "core/image/Progress.h"
#include "core/mask/Mask.h"

namespace pixtally {

// Adds the pixels whose centres are within a Euclidean distance of the mask.
Mask grown(const Mask& mask, int distance, const Progress& progress = {});

// Removes the pixels within that distance of an unselected one. The frame's edge is no boundary.
Mask shrunk(const Mask& mask, int distance, const Progress& progress = {});

// The pixels of the mask that (x, y) reaches through sides and corners.
Mask connectedPart(const Mask& mask, int x, int y);

// What leaves the frame is cut off.
Mask translated(const Mask& mask, int dx, int dy);

// Half the size, rounded up. A pixel is set if any of its four is, so single pixels stay visible.
Mask halved(const Mask& mask);

} // namespace pixtally
