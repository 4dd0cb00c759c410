#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/tiff/TiffProperties.h"

namespace pixtally {

// What one kind of metadata says of the pixels' size. Without a size it says that the image is not calibrated, and no
// less trusted kind is asked.
struct TiffScale {
    std::optional<PixelSize> pixelSize;
    Notices notices;
};

// Each gives nothing if its metadata is silent.
std::optional<TiffScale> imageJScale(const TiffEntries& entries, const TiffProperties& imageJ);
std::optional<TiffScale> geoTiffScale(const TiffEntries& entries);
TiffScale resolutionScale(const TiffEntries& entries);

TiffScale scaleOf(double width, const QString& widthUnit, double height, const QString& heightUnit);

} // namespace pixtally
