#include "core/io/decode/fits/FitsFile.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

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

void FitsFile::decompress(const FitsImage& image, std::int64_t first, std::span<double> samples) {
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    fits_movabs_hdu(m_fits, image.unit, nullptr, &status);
    fits_set_bscale(m_fits, 1, 0, &status);
    // Quantised floats keep NaN as a reserved integer. A zero here turns the substitution off.
    const double undefined = image.bitpix < 0 ? std::nan("") : 0;
    int anyUndefined = 0;
    check(fits_read_img_dbl(m_fits, 0, first + 1, static_cast<LONGLONG>(samples.size()), undefined, samples.data(),
                            &anyUndefined, &status));
}

} // namespace pixtally
