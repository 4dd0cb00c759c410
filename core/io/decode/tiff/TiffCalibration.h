#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/tiff/TiffPage.h"
#include "core/io/decode/tiff/TiffProperties.h"

namespace pixtally {

// ImageJ's function, GDAL's scale and offset, a gel scanner's square roots or a raw file's linearization table. Nothing
// if there is none, or if it leaves every value as it is. One that cannot be worked out adds a notice.
std::optional<Calibration> tiffCalibration(const TiffEntries& entries, const TiffProperties& imageJ,
                                           const TiffPage& page, Notices& notices);

// Gives the page's channels the units of their calibrated values. It follows tiffCalibration(), and its notices.
void readValueUnits(const TiffEntries& entries, const TiffProperties& imageJ, Frame& frame);

} // namespace pixtally
