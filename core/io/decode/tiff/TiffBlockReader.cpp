#include "core/io/decode/tiff/TiffBlockReader.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/TiffJpeg2000.h"
#include "core/io/decode/tiff/TiffRestore.h"
#include "core/io/decode/tiff/TiffStreams.h"

namespace pixtally {
namespace {

constexpr double largestWholeStrip = 16 << 20;

bool isInPlainStrips(const TiffPage& page) {
    return page.compression == COMPRESSION_NONE && !page.tiled;
}

} // namespace

Size TiffBlockReader::blockSize(const TiffPage& page) {
    return isInPlainStrips(page) ? blockOfPlainRows(page.size, page.blockSamplesPerPixel() * page.bits) : page.block;
}

bool TiffBlockReader::goesRowByRow(const TiffPage& page) {
    return !page.tiled && page.blockBytes() > largestWholeStrip && page.compression != COMPRESSION_NONE &&
           page.compression != COMPRESSION_JBIG && !isJpeg2000(page);
}

double TiffBlockReader::bufferBytes(const TiffPageData& data) {
    const TiffPage& page = data.page;
    const bool inRows = isInPlainStrips(page) || goesRowByRow(page);
    // libtiff holds the stored bytes of a strip whole, also when it decodes row by row.
    const bool holdsStrip = goesRowByRow(page) && !page.isDeflated();
    const std::uint64_t stored =
        holdsStrip ? std::ranges::max(data.extents, {}, &TiffExtent::storedBytes).storedBytes : 0;
    return 2 * (inRows ? static_cast<double>(page.blockRowBytes()) : page.blockBytes()) +
           static_cast<double>(std::min(stored, data.file->size()));
}

TiffBlockReader::TiffBlockReader(std::shared_ptr<const TiffPageData> data)
    : m_data(std::move(data)), m_page(m_data->page), m_file(*m_data->file), m_rows(m_page) {}

TiffHandle& TiffBlockReader::handle() {
    if (!m_tiff) {
        m_tiff.emplace(m_file, TiffHandle::Offsets::OneByOne).select(m_page.directory);
        preparePage(*m_tiff);
    }
    return *m_tiff;
}

std::span<std::uint8_t> TiffBlockReader::buffer(std::size_t bytes) {
    if (bytes > m_bufferBytes) {
        m_buffer = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
        m_bufferBytes = bytes;
    }
    return {m_buffer.get(), bytes};
}

// Writers often give the last plain strip the length of a whole one, so only the bytes that are needed count.
void TiffBlockReader::requireInFile(TiffExtent extent, std::uint64_t bytes) const {
    if (extent.offset == 0 || bytes == 0 || extent.storedBytes < bytes || !m_file.holds(extent.offset, bytes))
        throw damaged(tiffFormat, "the data is not in the file");
}

void TiffBlockReader::fillLeftOut(const PixelRect& rect, int plane, PixelSink& sink) {
    if (!m_data->fill)
        throw damaged(tiffFormat, "the data was left out");
    m_rows.fill(sink, rect, plane, *m_data->fill);
}

const std::uint8_t* TiffBlockReader::restorePlain(std::span<std::uint8_t> rows) const {
    if (m_page.reversedBits)
        TIFFReverseBits(rows.data(), std::ssize(rows));
    restoreRows(rows, m_page);
    return rows.data();
}

void TiffBlockReader::readPlainStrips(const Block& block, PixelSink& sink) {
    const std::size_t pixelBits = std::size_t{1} * m_page.blockSamplesPerPixel() * m_page.bits;
    const std::size_t rowBytes = (block.rect.width * pixelBits + 7) / 8;
    // Zero for a row that is left out.
    const auto offsetOf = [&](int y) -> std::uint64_t {
        const TiffExtent strip = m_data->extents[block.plane * m_page.blocksPerPlane() + y / m_page.block.height];
        if (strip.isLeftOut())
            return 0;
        const std::uint64_t inStrip = y % m_page.block.height * m_page.blockRowBytes() + block.rect.x * pixelBits / 8;
        requireInFile(strip, inStrip + rowBytes);
        return strip.offset + inStrip;
    };
    // Rows that follow each other in the file are read at once.
    for (PixelRect run = block.rect; run.y < block.rect.bottom(); run.y += run.height) {
        const std::uint64_t offset = offsetOf(run.y);
        run.height = 1;
        if (offset == 0) {
            fillLeftOut(run, block.plane, sink);
            continue;
        }
        while (run.bottom() < block.rect.bottom() && offsetOf(run.bottom()) == offset + run.height * rowBytes)
            ++run.height;
        const std::span<std::uint8_t> rows = buffer(run.height * rowBytes);
        m_file.readExactly(offset, rows.data(), rows.size(), tiffFormat);
        m_rows.write(sink, run, block.plane, restorePlain(rows), rowBytes);
    }
}

const std::uint8_t* TiffBlockReader::readPlainTile(const Block& block, TiffExtent extent) {
    const std::span<std::uint8_t> rows = buffer(m_page.blockRowBytes() * block.rect.height);
    requireInFile(extent, rows.size());
    m_file.readExactly(extent.offset, rows.data(), rows.size(), tiffFormat);
    return restorePlain(rows);
}

// Rows that were wider or deeper than declared would leave at least one byte each.
void TiffBlockReader::checkSurplus(const Block& block, std::uint64_t bytes) const {
    const std::uint64_t rowBytes = m_page.blockRowBytes();
    const bool isPadding = bytes == rowBytes * m_page.paddingRows(block.rect.height);
    if (!isPadding && bytes >= std::min<std::uint64_t>(m_page.block.height, rowBytes))
        throw overlongStream();
}

const std::uint8_t* TiffBlockReader::readCompressed(const Block& block, TiffExtent extent) {
    requireInFile(extent, extent.storedBytes);
    const std::size_t bytes = m_page.blockRowBytes() * (m_page.tiled ? m_page.block.height : block.rect.height);
    std::span<std::uint8_t> rows;
    if (m_page.isDeflated() && canRestoreRows(m_page)) {
        rows = buffer(bytes);
        checkSurplus(block, m_deflate.decode(m_file, extent.offset, extent.storedBytes, rows));
    } else if (m_page.compression == COMPRESSION_LZW && canRestoreRows(m_page)) {
        const bool mayBePadded = m_page.paddingRows(block.rect.height) > 0;
        rows = m_lzw.decode(m_file, extent.offset, extent.storedBytes, bytes, mayBePadded);
    }
    if (!rows.empty()) {
        restoreRows(rows, m_page);
        return rows.data();
    }
    rows = buffer(bytes);
    const auto index = static_cast<std::uint32_t>(block.index);
    if (m_page.compression == COMPRESSION_OJPEG) { // This codec insists on reading the file itself.
        const auto decode = m_page.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
        handle().check(decode(handle().get(), index, rows.data(), std::ssize(rows)) == std::ssize(rows));
        return rows.data();
    }
    // No codec needs more than this, whatever length a damaged table gives.
    m_stored.resize(std::min<std::uint64_t>(extent.storedBytes, 10 * bytes + (1 << 20)));
    m_file.readExactly(extent.offset, m_stored.data(), m_stored.size(), tiffFormat);
    if (isJpeg2000(m_page)) {
        decodeJpeg2000Block(m_stored, m_page, block.rect.size(), rows);
        return rows.data();
    }
    handle().check(TIFFReadFromUserBuffer(handle().get(), index, m_stored.data(), std::ssize(m_stored), rows.data(),
                                          std::ssize(rows)) != 0);
    return rows.data();
}

void TiffBlockReader::readRowByRow(const Block& block, TiffExtent extent, PixelSink& sink) {
    requireInFile(extent, extent.storedBytes);
    const std::span<std::uint8_t> samples = buffer(m_page.blockRowBytes());
    std::optional<DeflateStream> stream;
    if (m_page.isDeflated() && canRestoreRows(m_page))
        stream.emplace(m_file, extent.offset, extent.storedBytes);
    else
        handle().check(TIFFScanlineSize64(handle().get()) == m_page.blockRowBytes());
    for (int y = block.rect.y; y < block.rect.bottom(); ++y) {
        if (stream) {
            stream->read(samples);
            restoreRows(samples, m_page);
        } else {
            handle().check(TIFFReadScanline(handle().get(), samples.data(), y, block.plane) == 1);
        }
        m_rows.write(sink, {0, y, block.rect.width, 1}, block.plane, samples.data(), samples.size());
    }
    if (stream)
        checkSurplus(block, stream->finish());
}

void TiffBlockReader::read(const Block& block, PixelSink& sink) {
    if (isInPlainStrips(m_page)) {
        readPlainStrips(block, sink);
        return;
    }
    const TiffExtent extent = m_data->extents[block.index];
    if (extent.isLeftOut()) {
        fillLeftOut(block.rect, block.plane, sink);
    } else if (goesRowByRow(m_page)) {
        readRowByRow(block, extent, sink);
    } else {
        const bool isPlain = m_page.compression == COMPRESSION_NONE;
        m_rows.write(sink, block.rect, block.plane,
                     isPlain ? readPlainTile(block, extent) : readCompressed(block, extent), m_page.blockRowBytes());
    }
}

} // namespace pixtally
