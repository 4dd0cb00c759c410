#include "core/io/decode/fits/FitsFile.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Gzip.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/fits/PackedFits.h"

#include <array>
#include <cmath>

namespace pixtally {
namespace {

constexpr int mostFrames = 1 << 30;

} // namespace

void FitsFile::check(int status) {
    if (status == 0)
        return;
    if (status == MEMORY_ALLOCATION)
        throw std::bad_alloc();
    std::array<char, FLEN_STATUS> message{};
    fits_get_errstatus(status, message.data());
    if (status == UNKNOWN_EXT)
        throw unsupported(fitsFormat, message.data());
    if (status == FILE_NOT_OPENED || status == TOO_MANY_FILES)
        throw Error(ErrorCode::CannotRead, {}, message.data());
    throw damaged(fitsFormat, message.data());
}

FitsFile::FitsFile(SourceFile& file) : m_file(file.shared_from_this()), m_size(file.size()) {
    // cfitsio would unpack the file too, but without any bound.
    if (file.bytes(0, gzipSignature.size()).toStdString() == gzipSignature) {
        m_unpacked = unpackFits(file);
        m_size = m_unpacked.size();
        m_unpacked.append((fitsRecordBytes - m_unpacked.size() % fitsRecordBytes) % fitsRecordBytes, 0);
        m_memory = m_unpacked.data();
        m_memorySize = m_unpacked.size();
    }
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    // The other ways of opening a file take brackets in the name for filters and a prefix for a URL.
    check(m_memory ? fits_open_memfile(&m_fits, "unpacked", READONLY, &m_memory, &m_memorySize, 0, nullptr, &status)
                   : fits_open_diskfile(&m_fits, file.nativePath().constData(), READONLY, &status));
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

void FitsFile::read(std::uint64_t offset, std::span<std::uint8_t> target) {
    if (!m_memory)
        m_file->readExactly(offset, target.data(), target.size(), fitsFormat);
    else if (offset <= m_size && target.size() <= m_size - offset)
        std::copy_n(m_unpacked.constData() + offset, target.size(), target.data());
    else
        throw damaged(fitsFormat);
}

FitsHeader FitsFile::header(int unit) {
    const std::lock_guard lock(libraryMutex);
    int status = 0;
    int count = 0;
    fits_movabs_hdu(m_fits, unit, nullptr, &status);
    check(fits_get_hdrspace(m_fits, &count, nullptr, &status));
    FitsHeader result;
    for (int card = 1; card <= count; ++card) {
        std::array<char, FLEN_CARD> key{};
        std::array<char, FLEN_CARD> value{};
        std::array<char, FLEN_CARD> comment{};
        // A faulty card is no reason to refuse the pixels.
        if (int fault = 0; fits_read_keyn(m_fits, card, key.data(), value.data(), comment.data(), &fault) != 0)
            continue;
        const std::string name = QString::fromLatin1(key.data()).toStdString();
        const bool isRemark = name.empty() || name == "COMMENT" || name == "HISTORY" || name == "CONTINUE";
        QString content = QString::fromLatin1(isRemark ? comment.data() : value.data()).trimmed();
        if (content.startsWith(u'\'') && content.lastIndexOf(u'\'') > 0)
            content = content.first(content.lastIndexOf(u'\'')).sliced(1).replace("''", "'").trimmed();
        // A long string ends in an ampersand and goes on in the next card.
        if (name == "CONTINUE" && !result.cards.empty() && result.cards.back().second.ends_with('&')) {
            result.cards.back().second.pop_back();
            result.cards.back().second += content.toStdString();
        } else if (!name.empty() || !content.isEmpty()) {
            result.cards.emplace_back(name.empty() ? "COMMENT" : name, content.toStdString());
        }
    }
    return result;
}

// cfitsio takes an extension of any unknown kind for an image.
bool FitsFile::holdsImage() {
    int status = 0;
    int kind = 0;
    check(fits_get_hdu_type(m_fits, &kind, &status));
    const std::string extension = text("XTENSION");
    return kind == IMAGE_HDU &&
           (extension.empty() || extension.ends_with("IMAGE") || fits_is_compressed_image(m_fits, &status) != 0);
}

std::optional<FitsImage> FitsFile::currentImage() {
    if (!holdsImage())
        return {};
    FitsImage image{.name = text("EXTNAME")};
    int status = 0;
    int axisCount = 0;
    check(fits_get_img_dim(m_fits, &axisCount, &status));
    std::vector<LONGLONG> lengths(std::max(axisCount, 2), 1);
    check(fits_get_img_paramll(m_fits, axisCount, &image.bitpix, &axisCount, lengths.data(), &status));
    if (axisCount == 0 || std::ranges::count(lengths, 0) > 0)
        return {};

    fits_get_hdu_num(m_fits, &image.unit);
    const LONGLONG longerSide = std::max(lengths[0], lengths[1]);
    const bool isLongList = longerSide > maxImageSide && std::ranges::count(lengths, 1) == std::ssize(lengths) - 1;
    if (axisCount == 1 || isLongList)
        image.listLength = longerSide;
    if (isLongList)
        return image;
    image.size = checkedSize(lengths[0], lengths[1], fitsFormat);
    for (std::size_t axis = 2; axis < lengths.size(); ++axis) {
        if (lengths[axis] < 0 || lengths[axis] > mostFrames / image.planeCount)
            throw damaged(fitsFormat, "NAXIS" + std::to_string(axis + 1));
        image.stackLengths.push_back(static_cast<int>(lengths[axis]));
        image.planeCount *= image.stackLengths.back();
    }
    readEncoding(image, lengths);
    return image;
}

void FitsFile::readEncoding(FitsImage& image, const std::vector<LONGLONG>& lengths) {
    int status = 0;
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
        // cfitsio counts the gap before a table's heap twice, and so puts that table's end too late.
        const double gap = number("THEAP").value_or(0) - number("NAXIS1").value_or(0) * number("NAXIS2").value_or(0);
        const double beyondFile = static_cast<double>(end) - static_cast<double>(m_size);
        if (gap > 0 && beyondFile > 0 && beyondFile < gap + fitsRecordBytes && !image)
            return found;
        // Some cameras leave out the padding of the last record.
        if (end < dataStart || static_cast<std::uint64_t>(end) >= m_size + fitsRecordBytes)
            throw damaged(fitsFormat);
        if (image) {
            image->dataOffset = dataStart;
            const double bytes =
                static_cast<double>(image->size.area()) * image->planeCount * std::abs(image->bitpix) / 8;
            if (image->planeCount > mostFrames - frames ||
                (!image->compressed && static_cast<double>(dataStart) + bytes > static_cast<double>(m_size)))
                throw damaged(fitsFormat);
            frames += image->planeCount;
            found.push_back(std::move(*image));
        }
        // cfitsio reports a header that was cut off as the ordinary end of the file.
        const QByteArray next =
            m_memory ? m_unpacked.mid(end, std::clamp<LONGLONG>(static_cast<LONGLONG>(m_size) - end, 0, 8))
                     : m_file->bytes(end, 8);
        if (next.isEmpty() || !QByteArray("XTENSION").startsWith(next))
            return found;
    }
}

} // namespace pixtally
