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
    int streamBits = 0; // The precision of a compressed frame; 0 for plain data and RLE.
    bool hasOverlayBits = false;
    bool isSigned = false;
    bool isFloat = false;
    std::string photometric;
    std::optional<Palette> palette;
    int firstPaletteValue = 0;
    int paletteLength = 0;

    std::size_t frameBytes() const { return size.area() * samplesPerPixel * ((bitsAllocated + 7) / 8); }
};

DicomImage describeDicom(DcmDataset& data);

} // namespace pixtally
