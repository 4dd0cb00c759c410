#include "core/io/decode/fits/FitsFile.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <libdeflate.h>

#include <array>
#include <cmath>

namespace pixtally {
namespace {

constexpr int recordBytes = 2880;
constexpr int mostFrames = 1 << 30;

// cfitsio keeps tables and messages in globals, and guards them only in some builds.
std::mutex libraryMutex;

void check(int status) {
    if (status == 0)
        return;
    if (status == MEMORY_ALLOCATION)
        throw std::bad_alloc();
    std::array<char, FLEN_STATUS> message{};
    fits_get_errstatus(status, message.data());
    if (status == FILE_NOT_OPENED || status == TOO_MANY_FILES)
        throw Error(ErrorCode::CannotRead, {}, message.data());
    throw damaged(fitsFormat, message.data());
}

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

FitsFile::FitsFile(SourceFile& file) : m_file(file) {
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    // The other ways of opening take brackets in the name for filters and a prefix for a URL.
    check(fits_open_diskfile(&m_fits, file.nativePath().constData(), READONLY, &status));
}

FitsFile::~FitsFile() {
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    fits_close_file(m_fits, &status);
}

std::optional<double> FitsFile::number(const char* key) {
    double value = 0;
    int status = 0;
    fits_read_key_dbl(m_fits, key, &value, nullptr, &status);
    if (status == KEY_NO_EXIST || status == VALUE_UNDEFINED)
        return {};
    return status == 0 ? value : std::nan("");
}

std::string FitsFile::text(const char* key) {
    std::array<char, FLEN_VALUE> value{};
    int status = 0;
    fits_read_key_str(m_fits, key, value.data(), nullptr, &status);
    return QString::fromLatin1(value.data()).trimmed().toStdString();
}

std::optional<FitsImage> FitsFile::currentImage() {
    FitsImage image;
    int status = 0;
    int kind = 0;
    check(fits_get_hdu_type(m_fits, &kind, &status));
    if (kind != IMAGE_HDU)
        return {};
    int axisCount = 0;
    check(fits_get_img_dim(m_fits, &axisCount, &status));
    std::vector<LONGLONG> lengths(std::max(axisCount, 2), 1);
    check(fits_get_img_paramll(m_fits, axisCount, &image.bitpix, &axisCount, lengths.data(), &status));
    if (axisCount == 0 || std::count(lengths.begin(), lengths.end(), 0) > 0)
        return {};

    fits_get_hdu_num(m_fits, &image.unit);
    image.size = checkedSize(lengths[0], lengths[1], fitsFormat);
    requireMemory(planeBytes(image.size, SampleType::UInt8, std::abs(image.bitpix) / 8.0));
    for (std::size_t axis = 2; axis < lengths.size(); ++axis) {
        if (lengths[axis] < 0 || lengths[axis] > mostFrames / image.planeCount)
            throw damaged(fitsFormat, "NAXIS" + std::to_string(axis + 1));
        image.stackLengths.push_back(static_cast<int>(lengths[axis]));
        image.planeCount *= image.stackLengths.back();
    }
    image.compressed = fits_is_compressed_image(m_fits, &status) != 0;
    for (std::size_t axis = 0; image.compressed && axis < lengths.size(); ++axis) {
        const auto whole = static_cast<double>(lengths[axis]);
        const double length = number(("ZTILE" + std::to_string(axis + 1)).c_str()).value_or(axis == 0 ? whole : 1);
        if (!(length >= 1))
            throw damaged(fitsFormat, "ZTILE");
        image.tileLengths.push_back(static_cast<std::int64_t>(std::min(length, whole)));
    }
    image.rescale = {number("BSCALE").value_or(1), number("BZERO").value_or(0)};
    if (!std::isnormal(image.rescale.slope) || !std::isfinite(image.rescale.offset))
        throw damaged(fitsFormat, "BSCALE, BZERO");
    for (const char* key : {"BLANK", "ZBLANK"}) {
        LONGLONG blank = 0;
        int missing = 0;
        if (image.bitpix > 0 && fits_read_key_lnglng(m_fits, key, &blank, nullptr, &missing) == 0)
            image.blank = blank;
    }
    image.topDown = text("ROWORDER") == "TOP-DOWN";
    const PixelSize pixel{std::abs(number("CDELT1").value_or(0)), std::abs(number("CDELT2").value_or(0)),
                          text("CUNIT1")};
    if (std::isnormal(pixel.width * pixel.height) && !pixel.unit.empty() && pixel.unit == text("CUNIT2"))
        image.pixelSize = pixel;
    return image;
}

std::vector<FitsImage> FitsFile::images() {
    const std::lock_guard lock(libraryMutex);
    std::vector<FitsImage> found;
    int frames = 0;
    for (int unit = 1;; ++unit) {
        int status = 0;
        check(fits_movabs_hdu(m_fits, unit, nullptr, &status));
        std::optional<FitsImage> image = currentImage();
        LONGLONG headerStart = 0;
        LONGLONG dataStart = 0;
        LONGLONG end = 0;
        check(fits_get_hduaddrll(m_fits, &headerStart, &dataStart, &end, &status));
        // Some cameras leave out the padding of the last record.
        if (end < dataStart || static_cast<std::uint64_t>(end) >= m_file.size() + recordBytes)
            throw damaged(fitsFormat);
        if (image) {
            image->dataOffset = dataStart;
            const double bytes =
                static_cast<double>(image->size.area()) * image->planeCount * std::abs(image->bitpix) / 8;
            if (image->planeCount > mostFrames - frames ||
                (!image->compressed && static_cast<double>(dataStart) + bytes > static_cast<double>(m_file.size())))
                throw damaged(fitsFormat);
            frames += image->planeCount;
            found.push_back(std::move(*image));
        }
        // cfitsio reports a header that was cut off as the ordinary end of the file.
        const QByteArray next = m_file.bytes(end, 8);
        if (next.isEmpty() || !QByteArray("XTENSION").startsWith(next))
            return found;
    }
}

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
            if (static_cast<std::uint64_t>(length) > m_file.size())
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
