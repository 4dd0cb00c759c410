#pragma once

#include "core/io/decode/dicom/DicomPixels.h"

namespace pixtally {

// Reads the rows of a frame's samples as the values that they store.
class StoredRows {
public:
    StoredRows(const DicomImage& image, DicomSamples samples)
        : m_image(image), m_samples(std::move(samples)), m_values(image.size.width) {}

    const std::string& photometric() const { return m_samples.photometric; }
    // Whether a cell has bits above the stored ones that are neither zero nor copies of its sign.
    bool hasStrayBits() const;
    // Valid until the next call.
    std::span<double> row(int channel, int y);

private:
    double valueAt(const std::uint8_t* sample, std::size_t width) const;

    const DicomImage& m_image;
    DicomSamples m_samples;
    std::vector<double> m_values;
};

} // namespace pixtally
