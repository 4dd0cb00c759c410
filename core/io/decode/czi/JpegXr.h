#pragma once

#include "core/image/SampleType.h"
#include "core/image/TileGrid.h"

#include <span>

namespace pixtally {

// Gives rows without padding, and colours as B, G, R. Throws unless the stream has this size and kind of pixel.
void decodeJpegXr(std::span<const std::byte> stream, Size size, SampleType type, int samplesPerPixel,
                  std::span<std::byte> target);

} // namespace pixtally
