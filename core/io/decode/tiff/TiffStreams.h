#pragma once

#include "core/image/Error.h"
#include "core/io/decode/tiff/TiffPage.h"

// A compressed stream may disagree with the tags about the size or the depth of what it holds. libtiff notices one that
// is too short, but takes from a longer one as many bytes as it expects.
namespace pixtally {

struct JpegHeader {
    int bits = 8;
    int height = 0;
};

// Of the first block of the handle's directory.
std::optional<JpegHeader> firstJpegHeader(const TiffHandle& tiff);

// Throws if the page's first block holds more than its share. LZW and deflate are checked as they are decoded.
void checkFirstStream(TiffHandle& tiff, const TiffPage& page);

Error overlongStream();

} // namespace pixtally
