#pragma once

#include "core/io/decode/fits/FitsHeader.h"

namespace pixtally {

// The size of a pixel at the reference point of the header's world coordinates, in the first axis's unit. Where the
// axes are not at right angles, the height is measured at a right angle to the width, so that the area is right.
std::optional<PixelSize> fitsPixelSize(const FitsHeader& header, Size size, Notices& notices);

} // namespace pixtally
