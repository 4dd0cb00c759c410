#pragma once

#include "core/io/decode/tiff/TiffPage.h"

// libtiff has no codec for JPEG 2000, in which Aperio and Bio-Formats store slides.
namespace pixtally {

bool isJpeg2000(const TiffPage& page);

// Fills in what the codec decides of the page.
void prepareJpeg2000(const TiffHandle& tiff, TiffPage& page);

// Gives the rows of one block as libtiff would. needed is the part of it that lies inside the image.
void decodeJpeg2000Block(std::span<const std::uint8_t> stored, const TiffPage& page, Size needed,
                         std::span<std::uint8_t> rows);

} // namespace pixtally
