#include "core/io/decode/tiff/TiffBlockReader.h"

#include "core/io/decode/tiff/TiffRestore.h"
#include "core/io/decode/tiff/TiffStreams.h"

namespace pixtally {
namespace {

constexpr double largestWholeStrip = 16 << 20;

} // namespace

bool TiffBlockReader::goesRowByRow(const TiffPage& page) {
    return !page.tiled && page.blockBytes() > largestWholeStrip && page.compression != COMPRESSION_NONE &&
           page.compression != COMPRESSION_JBIG;
}

double TiffBlockReader::bufferBytes(const TiffPage& page) {
    const bool inRows = !page.tiled && (page.compression == COMPRESSION_NONE || goesRowByRow(page));
    return 2 * (inRows ? static_cast<double>(page.blockRowBytes()) : page.blockBytes());
}

TiffBlockReader::TiffBlockReader(TiffHandle& tiff, const TiffPage& page, PlaneSet& planes, double gap,
                                 std::function<void(const PixelRect&)> stored)
    : m_tiff(tiff), m_page(page), m_gap(gap), m_stored(std::move(stored)), m_rows(page, planes) {}

std::span<std::uint8_t> TiffBlockReader::buffer(std::size_t bytes) {
    if (bytes > m_bufferBytes) {
        m_buffer = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
        m_bufferBytes = bytes;
    }
    return {m_buffer.get(), bytes};
}

const std::uint8_t* TiffBlockReader::readPlain(const TiffBlock& block) {
    const std::span<std::uint8_t> rows = buffer(m_page.blockRowBytes() * block.rect.height);
    m_tiff.file().readExactly(block.offset, rows.data(), rows.size(), tiffFormat);
    if (m_page.reversedBits)
        TIFFReverseBits(rows.data(), std::ssize(rows));
    restoreRows(rows, m_page);
    return rows.data();
}

// Rows that were wider or deeper than declared would leave at least one byte each.
void TiffBlockReader::checkSurplus(const TiffBlock& block, std::uint64_t bytes) const {
    const std::uint64_t rowBytes = m_page.blockRowBytes();
    const bool isPadding = bytes == rowBytes * m_page.paddingRows(block.rect.height);
    if (!isPadding && bytes >= std::min<std::uint64_t>(m_page.block.height, rowBytes))
        throw overlongStream();
}

const std::uint8_t* TiffBlockReader::readCompressed(const TiffBlock& block) {
    const std::size_t bytes = m_page.blockRowBytes() * (m_page.tiled ? m_page.block.height : block.rect.height);
    std::span<std::uint8_t> rows;
    if (m_page.isDeflated() && canRestoreRows(m_page)) {
        rows = buffer(bytes);
        checkSurplus(block, m_deflate.decode(m_tiff.file(), block.offset, block.storedBytes, rows));
    } else if (m_page.compression == COMPRESSION_LZW && canRestoreRows(m_page)) {
        const bool mayBePadded = m_page.paddingRows(block.rect.height) > 0;
        rows = m_lzw.decode(m_tiff.file(), block.offset, block.storedBytes, bytes, mayBePadded);
    }
    if (!rows.empty()) {
        restoreRows(rows, m_page);
        return rows.data();
    }
    rows = buffer(bytes);
    const auto decode = m_page.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    m_tiff.check(decode(m_tiff.get(), block.index, rows.data(), std::ssize(rows)) == std::ssize(rows));
    return rows.data();
}

void TiffBlockReader::readRowByRow(const TiffBlock& block) {
    m_tiff.check(TIFFScanlineSize64(m_tiff.get()) == m_page.blockRowBytes());
    const std::span<std::uint8_t> samples = buffer(m_page.blockRowBytes());
    std::optional<DeflateStream> stream;
    if (m_page.isDeflated() && canRestoreRows(m_page))
        stream.emplace(m_tiff.file(), block.offset, block.storedBytes);
    for (int y = 0; y < block.rect.height; ++y) {
        const PixelRect row{0, block.rect.y + y, block.rect.width, 1};
        if (stream) {
            stream->read(samples);
            restoreRows(samples, m_page);
        } else {
            m_tiff.check(TIFFReadScanline(m_tiff.get(), samples.data(), row.y, block.plane) == 1);
        }
        m_rows.write(row, block.plane, samples.data());
        m_stored(row);
    }
    if (stream)
        checkSurplus(block, stream->finish());
}

void TiffBlockReader::read(const TiffBlock& block) {
    if (block.offset != 0 && goesRowByRow(m_page)) {
        readRowByRow(block);
        return;
    }
    if (block.offset == 0)
        m_rows.fill(block.rect, block.plane, m_gap);
    else
        m_rows.write(block.rect, block.plane,
                     m_page.compression == COMPRESSION_NONE ? readPlain(block) : readCompressed(block));
    m_stored(block.rect);
}

} // namespace pixtally
