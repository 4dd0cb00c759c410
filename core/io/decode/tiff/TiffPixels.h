#pragma once

#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

struct TiffReading {
    Residence residence = Residence::InMemoryIfItFits;
    int pagesOfFrame = 1;
    std::optional<double> fill = 0; // For what a sparse file leaves out. Without it, such a block is missing.
};

struct TiffPlanes {
    std::vector<PlanePtr> planes;
    bool isSparse = false;
};

// Planes of one pixel for the channels of the page.
std::vector<PlanePtr> standInPlanes(const TiffPage& page);

// The planes of the page that the handle is prepared for.
TiffPlanes readTiffPixels(TiffHandle& tiff, const TiffPage& page, const TiffReading& reading, const Progress& progress);

} // namespace pixtally
