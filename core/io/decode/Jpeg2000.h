#pragma once

#include "core/io/decode/Decoder.h"

#include <openjpeg.h>

namespace pixtally {

// Throws that the file, of that format, is damaged unless the stream has so many components, none of them larger.
Owned<opj_image_t> decodeJpeg2000(std::span<const std::uint8_t> stream, Size largest, int components,
                                  const char* format);

} // namespace pixtally
