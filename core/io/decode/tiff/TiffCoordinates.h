#pragma once

#include "core/io/decode/Coordinates.h"
#include "core/io/decode/tiff/TiffProperties.h"

// The times and positions in TIFF files that are not OME's.
namespace pixtally {

// The axes are ImageJ's: slices, then times.
StackCoordinates imageJCoordinates(const TiffProperties& imageJ, const std::vector<StackAxis>& axes);

// From the tables that Zeiss's LSM and MetaMorph's STK keep with the first directory.
StackCoordinates instrumentCoordinates(SourceFile& file, const TiffEntries& first, int frameCount);

// What Micro-Manager, ScanImage and MetaMorph write into each page. A clock's time counts from the first page.
FrameCoordinates pageCoordinates(const TiffEntries& page, const TiffEntries& first);

} // namespace pixtally
