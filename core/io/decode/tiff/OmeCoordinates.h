#pragma once

#include "core/io/decode/Coordinates.h"
#include "core/io/decode/tiff/OmeDocument.h"

namespace pixtally {

// For the frames whose first channels are these planes. The Plane elements go before the spacing and the interval.
StackCoordinates omeCoordinates(const OmeImage& image, const std::vector<Czt>& frames);

} // namespace pixtally
