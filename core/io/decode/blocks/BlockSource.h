#pragma once

#include "core/io/decode/blocks/BlockedImage.h"

namespace pixtally {

// Planes whose tiles are put together from the image's blocks as they are asked for. It tries a few blocks first, and
// throws if none of them can be read.
std::vector<PlanePtr> planesOnDemand(const BlockedImage& image, const Progress& progress);

} // namespace pixtally
