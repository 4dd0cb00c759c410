#pragma once

#include "core/mask/Shape.h"

// Between the levels of a pyramid: grids of different sizes that cover the same picture.
namespace pixtally {

// Of a row of from pixels, the one that holds the centre of a pixel of a row of to pixels.
inline int underCentre(int pixel, int from, int to) {
    return static_cast<int>(((2 * std::int64_t{pixel} + 1) * from - 1) / (2 * std::int64_t{to}));
}

// Holds the pixels whose centres lie in the mask. A centre on an edge counts as it does for a shape.
Mask resampled(const Mask& mask, Size size);

// The same, from what it gave for an earlier mask of that size. It works only where the two masks differ.
Mask resampledAgain(const Mask& mask, const Mask& earlierMask, Mask earlierResult);

Shape resampled(const Shape& shape, Size from, Size to);

// All pixels that share some of the area.
PixelRect resampled(PixelRect area, Size from, Size to);

} // namespace pixtally
