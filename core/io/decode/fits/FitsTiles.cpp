// The part of FitsFile that reads tile-compressed images.

#include "core/io/decode/Decoder.h"
#include "core/io/decode/fits/FitsFile.h"

#include <libdeflate.h>

#include <cmath>

namespace pixtally {
namespace {

void checkGzip(std::span<const std::uint8_t> stored, double mostBytes) {
    const Owned<libdeflate_decompressor> inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!inflater)
        throw std::bad_alloc();
    // Deflate shrinks by 1,032 at most, which bounds what a false tile size can cost.
    const auto room = static_cast<std::size_t>(std::min(mostBytes, 1032.0 * static_cast<double>(stored.size())));
    const auto bytes = std::make_unique_for_overwrite<std::uint8_t[]>(room);
    std::size_t count = 0;
    if (libdeflate_gzip_decompress(inflater.get(), stored.data(), stored.size(), bytes.get(), room, &count) !=
        LIBDEFLATE_SUCCESS)
        throw damaged(fitsFormat, "gzip tile");
}

} // namespace

// cfitsio never returns from a gzip stream that breaks off, so the tiles of a row are tried here first.
void FitsFile::checkGzipTiles(const FitsImage& image, std::int64_t row) {
    std::vector<int> lengths{image.size.width, image.size.height};
    lengths.insert(lengths.end(), image.stackLengths.begin(), image.stackLengths.end());
    const auto tilesAlong = [&](std::size_t axis) { return (lengths[axis] - 1) / image.tileLengths[axis] + 1; };
    std::int64_t first = 0;
    std::int64_t stride = tilesAlong(0);
    double tileBytes = 8.0 * static_cast<double>(image.tileLengths[0]);
    for (std::size_t axis = 1; axis < lengths.size(); row /= lengths[axis], stride *= tilesAlong(axis), ++axis) {
        first += row % lengths[axis] / image.tileLengths[axis] * stride;
        tileBytes *= static_cast<double>(image.tileLengths[axis]);
    }
    if (m_checked == std::pair(image.unit, first))
        return;

    // With any other method, the tiles that it did not suit are gzipped into a column of their own.
    const std::string name = text("ZCMPTYPE").starts_with("GZIP") ? "COMPRESSED_DATA" : "";
    for (std::string column : {name, std::string("GZIP_COMPRESSED_DATA")}) {
        int index = 0;
        int status = 0;
        if (column.empty() || fits_get_colnum(m_fits, CASEINSEN, column.data(), &index, &status) != 0)
            continue;
        for (std::int64_t tile = first; tile < first + tilesAlong(0); ++tile) {
            LONGLONG length = 0;
            check(fits_read_descriptll(m_fits, index, tile + 1, &length, nullptr, &status));
            if (length == 0)
                continue;
            if (static_cast<std::uint64_t>(length) > m_size)
                throw damaged(fitsFormat, "tile length");
            std::vector<std::uint8_t> stored(length);
            check(fits_read_col_byt(m_fits, index, tile + 1, 1, length, 0, stored.data(), nullptr, &status));
            checkGzip(stored, tileBytes);
        }
    }
    m_checked = {image.unit, first};
}

void FitsFile::decompress(const FitsImage& image, std::int64_t row, std::span<double> samples) {
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    check(fits_movabs_hdu(m_fits, image.unit, nullptr, &status));
    checkGzipTiles(image, row);
    fits_set_bscale(m_fits, 1, 0, &status);
    // Quantised floats keep NaN as a reserved integer. A zero here turns the substitution off.
    const double undefined = image.bitpix < 0 ? std::nan("") : 0;
    int anyUndefined = 0;
    check(fits_read_img_dbl(m_fits, 0, row * image.size.width + 1, image.size.width, undefined, samples.data(),
                            &anyUndefined, &status));
}

} // namespace pixtally
