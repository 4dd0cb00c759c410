#pragma once

#include "core/io/decode/dicom/DicomImage.h"

class OFCondition;

namespace pixtally {

// One frame's samples, decompressed. Each has the image's allocated bits, or a byte for one bit; low byte first.
struct DicomSamples {
    std::vector<std::uint8_t> bytes;
    bool planar = false;
    std::string photometric; // Codecs may convert colours.
};

// Registers the codecs and silences the library. Any thread may call it, any number of times.
void prepareDicomLibrary();

// Throws unless the library's call succeeded.
void checkDicom(const OFCondition& condition);

// Decodes the RLE, JPEG or JPEG-LS frame that starts at that fragment, which must be as the image describes it.
DicomSamples decodeWithCodec(const DicomImage& image, int frame, std::size_t fragment);

} // namespace pixtally
