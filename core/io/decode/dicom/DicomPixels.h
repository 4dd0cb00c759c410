#pragma once

#include "core/io/decode/dicom/DicomCodecs.h"

#include <QByteArray>

namespace pixtally {

// Takes frames out of the pixel data, in any transfer syntax.
class DicomPixels {
public:
    // Throws if the data cannot hold all frames.
    DicomPixels(DcmDataset& data, const DicomImage& image);

    // The image, with the size and depth that a compressed frame has by its own account. It decodes nothing.
    DicomImage layoutOf(int frame) const;
    DicomSamples read(int frame, const DicomImage& layout);

private:
    std::uint64_t nativeFrameBits() const;
    void findFrameStarts();
    DicomSamples readNative(int frame) const;
    QByteArray stream(int frame, qsizetype mostBytes) const;

    DcmDataset& m_data;
    const DicomImage& m_image;
    std::vector<DcmElement*> m_fragments;   // Empty unless the data is compressed. The first is the offset table.
    std::vector<std::size_t> m_frameStarts; // Into the fragments, with their count at the end.
};

} // namespace pixtally
