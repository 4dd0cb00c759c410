#pragma once

#include "core/image/SampleType.h"

namespace pixtally {

// Where a decoder puts its rows: the planes of a frame, or one block of them.
class PixelSink {
public:
    PixelSink(SampleType type, int planeCount) : m_sampleBytes(sampleBytes(type)), m_planeCount(planeCount) {}
    virtual ~PixelSink() = default;

    int count() const { return m_planeCount; }

    // Stores count samples of one plane from (x, y) of the image rightwards, taking every stride-th one. May throw.
    virtual void writeRow(int plane, int x, int y, int count, const void* samples, int stride) = 0;

    // Each pixel is stride samples, by default one for each plane; the leading ones are stored.
    void writePixels(int x, int y, int pixelCount, const void* pixels, int stride = 0) {
        for (int plane = 0; plane < m_planeCount; ++plane) {
            writeRow(plane, x, y, pixelCount, static_cast<const std::byte*>(pixels) + plane * m_sampleBytes,
                     stride > 0 ? stride : m_planeCount);
        }
    }

private:
    std::size_t m_sampleBytes;
    int m_planeCount;
};

} // namespace pixtally
