#pragma once

#include "core/io/decode/ImageFile.h"

#include <numeric>

namespace pixtally {

inline std::vector<int> firstPages(std::size_t count) {
    std::vector<int> pages(count);
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

// Frames that have the same channels: one image of an OME-TIFF, or the whole of any other TIFF.
struct TiffSeries {
    int pagesPerFrame = 1;
    std::vector<int> pages;             // Frame by frame; directories count from 0.
    std::vector<std::string> pageNames; // For the pages of one frame; there may be fewer.
    std::optional<PixelSize> pixelSize;

    int frameCount() const { return static_cast<int>(pages.size()) / pagesPerFrame; }
};

// How a file's pages make up its frames. Frame numbers run through one series after another.
struct TiffStack {
    std::vector<TiffSeries> series;
    std::vector<StackAxis> axes;
};

} // namespace pixtally
