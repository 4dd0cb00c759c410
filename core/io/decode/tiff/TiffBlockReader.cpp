#include "core/io/decode/tiff/TiffBlockReader.h"

#include <QtEndian>

namespace pixtally {
namespace {

constexpr double largestWholeStrip = 16 << 20;

// Each sample is stored as its difference from the same channel of the pixel before.
template <typename Sample>
void undoDifferencing(std::uint8_t* rows, int rowCount, const TiffPage& page) {
    const std::size_t stride = page.blockSamplesPerPixel();
    const std::size_t count = page.blockRowSamples();
    for (int y = 0; y < rowCount; ++y) {
        Sample* row = reinterpret_cast<Sample*>(rows) + y * count;
        for (std::size_t channel = 0; channel < stride; ++channel) {
            Sample sum = 0;
            for (std::size_t i = channel; i < count; i += stride)
                row[i] = sum += row[i];
        }
    }
}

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

std::uint8_t* TiffBlockReader::buffer(std::size_t bytes) {
    if (bytes > m_bufferBytes) {
        m_buffer = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
        m_bufferBytes = bytes;
    }
    return m_buffer.get();
}

void TiffBlockReader::toHostOrder(std::uint8_t* rows, std::size_t bytes) const {
    if (!TIFFIsByteSwapped(m_tiff.get()))
        return;
    const auto count = static_cast<qsizetype>(8 * bytes / m_page.bits);
    if (m_page.bits == 16)
        qbswap<2>(rows, count, rows);
    else if (m_page.bits == 24)
        TIFFSwabArrayOfTriples(rows, count);
    else if (m_page.bits == 32)
        qbswap<4>(rows, count, rows);
    else if (m_page.bits == 64)
        qbswap<8>(rows, count, rows);
}

const std::uint8_t* TiffBlockReader::readPlain(const TiffBlock& block) {
    const std::size_t bytes = m_page.blockRowBytes() * block.rect.height;
    std::uint8_t* rows = buffer(bytes);
    m_tiff.file().readExactly(block.offset, rows, bytes, tiffFormat);
    if (m_page.reversedBits)
        TIFFReverseBits(rows, static_cast<tmsize_t>(bytes));
    toHostOrder(rows, bytes);
    return rows;
}

// Null where libtiff must do it.
const std::uint8_t* TiffBlockReader::readQuickLzw(const TiffBlock& block, std::size_t bytes) {
    if (m_page.compression != COMPRESSION_LZW || m_page.reversedBits)
        return nullptr;
    const auto predictor = m_tiff.tag<std::uint16_t>(TIFFTAG_PREDICTOR, PREDICTOR_NONE);
    const bool differenced = predictor == PREDICTOR_HORIZONTAL && (m_page.bits == 8 || m_page.bits == 16);
    if (predictor != PREDICTOR_NONE && !differenced)
        return nullptr;
    std::uint8_t* rows =
        m_lzw.decode(m_tiff.file(), block.offset, TIFFGetStrileByteCount(m_tiff.get(), block.index), bytes);
    if (!rows)
        return nullptr;
    toHostOrder(rows, bytes);
    if (differenced && m_page.bits == 8)
        undoDifferencing<std::uint8_t>(rows, block.rect.height, m_page);
    else if (differenced)
        undoDifferencing<std::uint16_t>(rows, block.rect.height, m_page);
    return rows;
}

const std::uint8_t* TiffBlockReader::readCompressed(const TiffBlock& block) {
    const std::size_t bytes = m_page.blockRowBytes() * (m_page.tiled ? m_page.block.height : block.rect.height);
    if (const std::uint8_t* rows = readQuickLzw(block, bytes))
        return rows;
    std::uint8_t* rows = buffer(bytes);
    const auto decode = m_page.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    const auto wanted = static_cast<tmsize_t>(bytes);
    m_tiff.check(decode(m_tiff.get(), block.index, rows, wanted) == wanted);
    return rows;
}

void TiffBlockReader::readRowByRow(const TiffBlock& block) {
    m_tiff.check(TIFFScanlineSize64(m_tiff.get()) == m_page.blockRowBytes());
    std::uint8_t* samples = buffer(m_page.blockRowBytes());
    const auto rowsPerRelease = static_cast<int>(1 + (8 << 20) / m_page.blockRowBytes());
    for (int y = 0; y < block.rect.height; ++y) {
        const PixelRect row{0, block.rect.y + y, block.rect.width, 1};
        m_tiff.check(TIFFReadScanline(m_tiff.get(), samples, row.y, block.plane) == 1);
        m_rows.write(row, block.plane, samples);
        m_stored(row);
        if (y % rowsPerRelease == 0)
            m_tiff.releaseMappedPages();
    }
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
