#include "core/io/decode/tiff/TiffStreams.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/tiff/TiffBlockReader.h"

#include <webp/decode.h>

#include <array>

namespace pixtally {
namespace {

// The rows that the first block may hold.
std::int64_t firstBlockRows(const TiffPage& page) {
    return page.block.height + page.paddingRows(page.block.height);
}

bool webpFits(const TiffHandle& tiff, const TiffPage& page) {
    const QByteArray start = tiff.file().bytes(tiff.extent(0).offset, 64);
    Size size;
    if (!WebPGetInfo(reinterpret_cast<const std::uint8_t*>(start.constData()), start.size(), &size.width, &size.height))
        return true; // This is for the decoder to judge.
    return size.width == page.block.width && size.height >= page.block.height && size.height <= firstBlockRows(page);
}

// Asks libtiff for one row more than there can be.
bool decodesAnotherRow(TiffHandle& tiff, const TiffPage& page) {
    // Without byte counts libtiff guesses where a stream ends.
    if (TiffBlockReader::goesRowByRow(page) || firstBlockRows(page) > 2 * page.block.height ||
        !TiffEntries(tiff.file(), page.directory).has(page.tiled ? TIFFTAG_TILEBYTECOUNTS : TIFFTAG_STRIPBYTECOUNTS))
        return false;
    QByteArray stored = tiff.file().bytes(tiff.extent(0).offset, tiff.extent(0).storedBytes);
    const auto bytes = static_cast<tmsize_t>(page.blockRowBytes() * (firstBlockRows(page) + 1));
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
    const bool decodes = !stored.isEmpty() &&
                         TIFFReadFromUserBuffer(tiff.get(), 0, stored.data(), stored.size(), rows.get(), bytes) != 0;
    tiff.forgetErrors();
    return decodes;
}

} // namespace

std::optional<JpegHeader> firstJpegHeader(const TiffHandle& tiff) {
    constexpr int mostSegments = 64;
    // After the start marker come segments: 0xff, a kind, and a length of two bytes that counts itself.
    std::uint64_t offset = tiff.extent(0).offset + 2;
    std::array<std::uint8_t, 7> segment{};
    for (int i = 0; i < mostSegments; ++i) {
        if (tiff.file().read(offset, segment.data(), segment.size()) != segment.size() || segment[0] != 0xff)
            break;
        const bool isTable = segment[1] == 0xc4 || segment[1] == 0xcc;
        if (segment[1] >= 0xc0 && segment[1] <= 0xcf && !isTable)
            return JpegHeader{.bits = segment[4], .height = segment[5] << 8 | segment[6]};
        offset += 2 + (segment[2] << 8 | segment[3]);
    }
    return {};
}

void checkFirstStream(TiffHandle& tiff, const TiffPage& page) {
    bool fits = true;
    if (page.compression == COMPRESSION_JPEG) {
        constexpr int rowsCodedTogether = 16;
        fits = firstJpegHeader(tiff).value_or(JpegHeader()).height < firstBlockRows(page) + rowsCodedTogether;
    } else if (page.compression == COMPRESSION_WEBP) {
        fits = webpFits(tiff, page);
    } else if (page.compression == COMPRESSION_PACKBITS || page.compression == COMPRESSION_ZSTD ||
               page.compression == COMPRESSION_LZMA) {
        fits = page.viaRgba || !decodesAnotherRow(tiff, page);
    }
    if (!fits)
        throw overlongStream();
}

Error overlongStream() {
    return damaged(tiffFormat, "the compressed data does not have the size and depth that the tags declare");
}

} // namespace pixtally
