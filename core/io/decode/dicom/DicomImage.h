#pragma once

#include "core/io/decode/Palette.h"
#include "core/io/decode/Values.h"

class DcmDataset;
class DcmElement;

namespace pixtally {

inline constexpr const char* dicomFormat = "DICOM";

// What a data set says about its pixels.
struct DicomImage {
    DcmElement* pixels = nullptr; // The data set's.
    Size size;
    int frameCount = 1;
    int samplesPerPixel = 1;
    bool planar = false;
    int bitsAllocated = 16;
    int bitsStored = 16;
    int lowBit = 0;
    bool isSigned = false;
    bool isFloat = false;
    std::string photometric;
    std::optional<Palette> palette;
    int firstPaletteValue = 0;
    int paletteLength = 0;
};

DicomImage describeDicom(DcmDataset& data);

// Enhanced files may give these for each frame.
Rescale dicomRescale(DcmDataset& data, int frame);
std::optional<PixelSize> dicomPixelSize(DcmDataset& data, int frame);

} // namespace pixtally
