#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/tiff/TiffPage.h"
#include "core/io/decode/tiff/TiffProperties.h"

namespace pixtally {

// The function of ImageJ's "Calibrate" command, as ImageJ applies it to such a page when it measures. One that is not
// known or lacks coefficients adds a notice.
std::optional<Calibration> imageJCalibration(const TiffProperties& imageJ, const TiffPage& page, Notices& notices);

} // namespace pixtally
