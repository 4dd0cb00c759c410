#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// Of the page's strips or tiles, in their order. They may lie outside the file.
std::vector<TiffExtent> listExtents(TiffHandle& tiff, const TiffPage& page);

// Where the page's data starts, if it is all one uncompressed run.
std::optional<std::uint64_t> plainRunOffset(TiffHandle& tiff, const TiffPage& page);

// Throws if the last strip of the directory ends outside the file. Quick, and for any kind of page. Tiles are not
// looked at, as each one that is missing fails on its own.
void checkDataPresent(TiffHandle& tiff);

} // namespace pixtally
