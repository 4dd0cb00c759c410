#pragma once

#include "core/io/decode/microscopes/LifImage.h"

namespace pixtally {

// The type, depth, names, colours and places of the channels of an Image element.
void readLifChannels(const HeaderNode& element, StatedImage& image, Strides& strides);

} // namespace pixtally
