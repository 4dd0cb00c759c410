#pragma once

#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/tiff/TiffBlocks.h"
#include "core/io/decode/tiff/TiffDeflate.h"
#include "core/io/decode/tiff/TiffLzw.h"
#include "core/io/decode/tiff/TiffRows.h"

namespace pixtally {

// All that reading one page takes, which its readers share.
struct TiffPageData {
    std::shared_ptr<SourceFile> file;
    TiffPage page;
    std::vector<TiffExtent> extents;
    std::optional<double> fill; // For what a sparse file leaves out. Without it, such a block is missing.
};

// A block is a tile, a compressed strip, or a part of uncompressed strips that stays in the processor's cache.
class TiffBlockReader : public BlockReader {
public:
    static Size blockSize(const TiffPage& page);
    // True for strips so large that holding one would be a second copy of the image.
    static bool goesRowByRow(const TiffPage& page);
    // The memory that one reader needs.
    static double bufferBytes(const TiffPageData& data);

    explicit TiffBlockReader(std::shared_ptr<const TiffPageData> data);

    void read(const Block& block, PixelSink& sink) override;

private:
    TiffHandle& handle();
    std::span<std::uint8_t> buffer(std::size_t bytes);
    void requireInFile(TiffExtent extent, std::uint64_t bytes) const;
    void fillLeftOut(const PixelRect& rect, int plane, PixelSink& sink);
    const std::uint8_t* restorePlain(std::span<std::uint8_t> rows) const;
    void readPlainStrips(const Block& block, PixelSink& sink);
    const std::uint8_t* readPlainTile(const Block& block, TiffExtent extent);
    void checkSurplus(const Block& block, std::uint64_t bytes) const;
    const std::uint8_t* readCompressed(const Block& block, TiffExtent extent);
    void readRowByRow(const Block& block, TiffExtent extent, PixelSink& sink);

    std::shared_ptr<const TiffPageData> m_data;
    const TiffPage& m_page;
    SourceFile& m_file;
    std::optional<TiffHandle> m_tiff; // Opened only for libtiff's own codecs.
    TiffRowWriter m_rows;
    LzwDecoder m_lzw;
    DeflateDecoder m_deflate;
    std::vector<std::uint8_t> m_stored;
    std::unique_ptr<std::uint8_t[]> m_buffer;
    std::size_t m_bufferBytes = 0;
};

} // namespace pixtally
