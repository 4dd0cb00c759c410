#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// Thrown for a 64-bit integer that the page's sample type cannot hold exactly.
struct SampleTooWide : std::exception {};

// Stores the decoded rows of a page's blocks in its planes. Each thread needs its own.
class TiffRowWriter {
public:
    TiffRowWriter(const TiffPage& page, PlaneSet& planes) : m_page(page), m_planes(planes) {}

    // rows are in the host's byte order, a block's row length apart. plane counts only in a planar page.
    void write(const PixelRect& rect, int plane, const std::uint8_t* rows);
    void fill(const PixelRect& rect, int plane, double value);

private:
    const void* unpacked(const std::uint8_t* row, std::size_t count);
    void store(int x, int y, int width, int plane, const void* samples);

    const TiffPage& m_page;
    PlaneSet& m_planes;
    std::vector<std::byte> m_samples;
};

} // namespace pixtally
