#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// What one thread decodes at a time: a compressed strip or tile, or some rows of plain data.
struct TiffBlock {
    std::uint32_t index = 0;
    int plane = 0;
    PixelRect rect;                // Inside the image.
    std::uint64_t offset = 0;      // Zero for a block that a sparse file leaves out.
    std::uint64_t storedBytes = 0; // Of a compressed block.
};

// Plain strips are split or joined to a size that stays in the processor's cache.
// Throws if a block lies outside the file.
std::vector<TiffBlock> listBlocks(TiffHandle& tiff, const TiffPage& page);

// Where the page's data starts, if it is all one uncompressed run.
std::optional<std::uint64_t> plainRunOffset(TiffHandle& tiff, const TiffPage& page);

// Throws if the end of the directory's data lies outside the file. Quick, and for any kind of page.
void checkDataPresent(TiffHandle& tiff);

} // namespace pixtally
