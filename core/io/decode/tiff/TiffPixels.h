#pragma once

#include "core/image/Progress.h"
#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// Empty planes of that size for the channels of the page.
PlaneSet makeTiffPlanes(const TiffPage& page, Size size, double workingBytes = 0);

// Decodes the page, which the handle is prepared for, straight into planes; a large one on all cores.
// Blocks that a sparse file leaves out get the value gap.
PlaneSet readTiffPixels(TiffHandle& tiff, const TiffPage& page, double gap, const Progress& progress);

} // namespace pixtally
