#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// Thrown for a 64-bit integer that the page's sample type cannot hold exactly.
struct SampleTooWide : std::exception {};

// Stores the decoded rows of a page's blocks. Each thread needs its own.
class TiffRowWriter {
public:
    explicit TiffRowWriter(const TiffPage& page) : m_page(page) {}

    // rows are in the host's byte order, rowBytes apart. plane counts only in a planar page.
    void write(PixelSink& sink, const PixelRect& rect, int plane, const std::uint8_t* rows, std::size_t rowBytes);
    void fill(PixelSink& sink, const PixelRect& rect, int plane, double value);

private:
    const void* unpacked(const std::uint8_t* row, std::size_t count);
    void store(PixelSink& sink, int x, int y, int width, int plane, const void* samples) const;

    const TiffPage& m_page;
    std::vector<std::byte> m_samples;
};

} // namespace pixtally
