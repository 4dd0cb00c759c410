#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/dicom/DicomImage.h"

class DcmItem;
class DcmTagKey;

// What a data set says about the meaning of its pixels. Enhanced files may say it for each frame.
namespace pixtally {

int dicomInteger(DcmItem& item, const DcmTagKey& tag, int fallback, unsigned position = 0);
// Nothing for a value that is missing or empty, NaN for one that is no number.
std::optional<double> dicomDecimal(DcmItem& item, const DcmTagKey& tag, unsigned position = 0);
// The item with a functional group's attributes: that in a frame's own groups, which may be null, the shared one, or
// else the data set.
DcmItem& dicomGroup(DcmDataset& data, DcmItem* ofFrame, const DcmTagKey& group);

// That of the values after their rescaling and any calibration.
std::string dicomValueUnit(DcmDataset& data, const DicomImage& image, int frame);
Rescale dicomRescale(DcmDataset& data, int frame);
// From rescaled values: the dose scaling, a modality lookup table, or a linear real-world mapping.
std::optional<Calibration> dicomCalibration(DcmDataset& data, const DicomImage& image, int frame);
std::optional<PixelSize> dicomPixelSize(DcmDataset& data, int frame, Notices& notices);
// The stored values that fill the picture where nothing was measured.
std::optional<Extremes> dicomPadding(DcmDataset& data, const DicomImage& image);
// The attributes outside sequences, by keyword, without the binary ones.
Metadata dicomMetadata(DcmDataset& data);

} // namespace pixtally
