#pragma once

#include "core/io/decode/tiff/TiffBlocks.h"
#include "core/io/decode/tiff/TiffDeflate.h"
#include "core/io/decode/tiff/TiffLzw.h"
#include "core/io/decode/tiff/TiffRows.h"

#include <functional>

namespace pixtally {

// Decodes blocks of one page into its planes. Each thread needs its own, and its own handle prepared for the page.
class TiffBlockReader {
public:
    // True for strips so large that holding one would be a second copy of the image.
    static bool goesRowByRow(const TiffPage& page);
    // The memory that one reader needs.
    static double bufferBytes(const TiffPage& page);

    // Blocks that a sparse file leaves out get the value gap. stored is told of every part that is done; it may throw.
    TiffBlockReader(TiffHandle& tiff, const TiffPage& page, PlaneSet& planes, double gap,
                    std::function<void(const PixelRect&)> stored);

    void read(const TiffBlock& block);

private:
    std::span<std::uint8_t> buffer(std::size_t bytes);
    const std::uint8_t* readPlain(const TiffBlock& block);
    void checkSurplus(const TiffBlock& block, std::uint64_t bytes) const;
    const std::uint8_t* readCompressed(const TiffBlock& block);
    void readRowByRow(const TiffBlock& block);

    TiffHandle& m_tiff;
    const TiffPage& m_page;
    double m_gap;
    std::function<void(const PixelRect&)> m_stored;
    TiffRowWriter m_rows;
    LzwDecoder m_lzw;
    DeflateDecoder m_deflate;
    std::unique_ptr<std::uint8_t[]> m_buffer;
    std::size_t m_bufferBytes = 0;
};

} // namespace pixtally
