#pragma once

#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// A level of a Hamamatsu slide is one JPEG stream, often wider than JPEG allows, with a table of the places where its
// coding starts afresh. If the page is such a one, this gives the image its block size and its reader, and is true.
bool readAsNdpi(const TiffHandle& tiff, const TiffPage& page, BlockedImage& image);

} // namespace pixtally
