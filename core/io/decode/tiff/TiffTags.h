#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/tiff/TiffHandle.h"

#include <QStringList>

namespace pixtally {

// GDAL's nodata value as the sample type holds it; nothing if the type cannot.
std::optional<double> tiffNodata(const TiffEntries& entries, SampleType type);

// What GDAL says of each band in one role, such as "description" or "scale". Empty for a band of which it says nothing.
QStringList gdalBandItems(const TiffEntries& entries, const char* role, int bandCount);

// The bits in use according to MaxSampleValue or a raw file's white level; 0 unless that is a camera's top value.
int bitsOfTopValue(const TiffEntries& entries);

// Gives a page that is a colour mosaic its Bayer pattern, or a notice if its pattern is of another kind.
void readMosaicPattern(const TiffEntries& entries, Frame& frame);

} // namespace pixtally
