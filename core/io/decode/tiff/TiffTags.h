#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/tiff/TiffHandle.h"

namespace pixtally {

// GDAL's nodata value as the sample type holds it; nothing if the type cannot.
std::optional<double> tiffNodata(const TiffHandle& tiff, SampleType type);

// From GeoTIFF's scale, else from the resolution, unless that is just a screen's.
std::optional<PixelSize> tiffPixelSize(const TiffHandle& tiff);

// The resolution tags, taken as pixels per unit.
std::optional<PixelSize> tiffPixelSizeIn(const TiffHandle& tiff, std::string unit);

// How many pages share the directory of a MetaMorph stack or of a "truncated" one by tifffile; else 1.
int tiffRawPageCount(const TiffHandle& tiff, const QByteArray& description);

// GDAL's band descriptions, empty for a band that has none.
std::vector<std::string> tiffBandNames(const TiffHandle& tiff, int bandCount);

} // namespace pixtally
