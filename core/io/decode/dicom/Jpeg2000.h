#pragma once

#include "core/io/decode/dicom/DicomImage.h"

namespace pixtally {

// One frame, plane after plane, in the image's allocated bits and low byte first. Throws unless the stream's size and
// components are the image's.
std::vector<std::uint8_t> decodeJpeg2000(std::span<const std::uint8_t> stream, const DicomImage& image);

} // namespace pixtally
