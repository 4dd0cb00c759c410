#pragma once

#include "core/io/decode/dicom/DicomImage.h"

namespace pixtally {

// One frame's samples, decompressed. Each has the image's allocated bits, or a byte for one bit; low byte first.
struct DicomSamples {
    std::vector<std::uint8_t> bytes;
    bool planar = false;
    std::string photometric; // Codecs may convert colours.
};

// Registers the codecs and silences the library. Any thread may call it, any number of times.
void prepareDicomLibrary();

// Takes frames out of the pixel data, in any transfer syntax.
class DicomPixels {
public:
    // Throws if the data cannot hold all frames.
    DicomPixels(DcmDataset& data, const DicomImage& image);

    DicomSamples read(int frame);

private:
    std::uint64_t nativeFrameBits() const;
    std::size_t frameBytes() const;
    void findFrameStarts();
    DicomSamples readNative(int frame) const;
    DicomSamples readJpeg2000(int frame) const;
    DicomSamples readWithCodec(int frame) const;

    DcmDataset& m_data;
    const DicomImage& m_image;
    std::vector<DcmElement*> m_fragments;   // Empty unless the data is compressed. The first is the offset table.
    std::vector<std::size_t> m_frameStarts; // Into the fragments, with their count at the end.
};

} // namespace pixtally
