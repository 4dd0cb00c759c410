#include "core/io/exchange/HyperstackWriter.h"

#include <tiff.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

namespace pixtally {
namespace {

constexpr std::uint64_t lastTiffOffset = std::numeric_limits<std::uint32_t>::max();
constexpr std::uint16_t labelLengthsTag = 50838;
constexpr std::uint16_t labelPartsTag = 50839;
constexpr int pageFieldCount = 10;

constexpr std::uint64_t directoryBytes(std::size_t fieldCount) {
    return 2 + 12 * fieldCount + 4;
}

template <typename Number>
QByteArrayView bytesOfNumbers(const Number* numbers, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(numbers), static_cast<qsizetype>(sizeof(Number) * count)};
}

// A 16-bit value takes the first two bytes of its field.
std::uint32_t shortValue(std::uint16_t value) {
    return std::bit_cast<std::uint32_t>(std::array<std::uint16_t, 2>{value, 0});
}

} // namespace

HyperstackWriter::HyperstackWriter(const QString& path, const Raster& frame, HyperstackShape shape)
    : m_file(path), m_size(frame.size), m_shape(std::move(shape)), m_head(sizeof(TIFFHeaderClassic), 0) {
    if (pageBytes() > lastTiffOffset)
        m_file.fail(QStringLiteral("ImageJ opens no page of 4 GiB or more"));
    addMetadata(frame);
    // A few spare bytes let the pixels start at a multiple of their size.
    m_pixelOffset = (m_head.size() + directoryBytes(pageFieldCount + m_ownFields.size()) + 3) / 4 * 4;

    const std::uint16_t byteOrder = std::endian::native == std::endian::little ? TIFF_LITTLEENDIAN : TIFF_BIGENDIAN;
    const TIFFHeaderClassic header{byteOrder, TIFF_VERSION_CLASSIC, static_cast<std::uint32_t>(m_head.size())};
    std::memcpy(m_head.data(), &header, sizeof header);
    m_file.write((m_head + directory(0)).leftJustified(m_pixelOffset, 0));
}

// The values have more than four bytes.
void HyperstackWriter::addField(std::uint16_t tag, std::uint16_t type, std::size_t count, QByteArrayView values) {
    m_ownFields.push_back({tag, type, static_cast<std::uint32_t>(count), static_cast<std::uint32_t>(m_head.size())});
    m_head.append(values).append(values.size() % 2, 0);
}

void HyperstackWriter::addMetadata(const Raster& frame) {
    const auto fractions = frame.pixelSize ? resolutionFractions(*frame.pixelSize) : std::nullopt;
    const QByteArray text = imageJDescription(fractions ? frame.pixelSize : std::nullopt, m_shape, frame.isRgb) + '\0';
    addField(TIFFTAG_IMAGEDESCRIPTION, TIFF_ASCII, text.size(), text);
    if (fractions) {
        addField(TIFFTAG_XRESOLUTION, TIFF_RATIONAL, 1, bytesOfNumbers(fractions->data(), 2));
        addField(TIFFTAG_YRESOLUTION, TIFF_RATIONAL, 1, bytesOfNumbers(fractions->data() + 2, 2));
        m_ownFields.push_back({TIFFTAG_RESOLUTIONUNIT, TIFF_SHORT, 1, shortValue(RESUNIT_NONE)});
    }
    if (!frame.channelNames.empty()) {
        const auto [parts, lengths] = imageJLabels(frame.channelNames, m_shape.pageCount());
        addField(labelLengthsTag, TIFF_LONG, lengths.size(), bytesOfNumbers(lengths.data(), lengths.size()));
        addField(labelPartsTag, TIFF_BYTE, parts.size(), parts);
    }
}

// For the pages after the first. 0, which ends the chain, where there is no such directory.
std::uint64_t HyperstackWriter::directoryOffset(std::int64_t page) const {
    const std::int64_t pages = m_shape.pageCount();
    const auto offsetOf = [&](std::int64_t each) {
        return m_pixelOffset + pageBytes() * pages + directoryBytes(pageFieldCount) * (each - 1);
    };
    return page < pages && offsetOf(pages) <= lastTiffOffset ? offsetOf(page) : 0;
}

QByteArray HyperstackWriter::directory(std::int64_t page) const {
    const auto longField = [](std::uint16_t tag, std::uint64_t value) {
        return Field{tag, TIFF_LONG, 1, static_cast<std::uint32_t>(value)};
    };
    const std::array<Field, pageFieldCount> common{
        longField(TIFFTAG_IMAGEWIDTH, m_size.width),
        longField(TIFFTAG_IMAGELENGTH, m_size.height),
        Field{TIFFTAG_BITSPERSAMPLE, TIFF_SHORT, 1, shortValue(32)},
        Field{TIFFTAG_COMPRESSION, TIFF_SHORT, 1, shortValue(COMPRESSION_NONE)},
        Field{TIFFTAG_PHOTOMETRIC, TIFF_SHORT, 1, shortValue(PHOTOMETRIC_MINISBLACK)},
        longField(TIFFTAG_STRIPOFFSETS, m_pixelOffset + pageBytes() * page),
        Field{TIFFTAG_SAMPLESPERPIXEL, TIFF_SHORT, 1, shortValue(1)},
        longField(TIFFTAG_ROWSPERSTRIP, m_size.height),
        longField(TIFFTAG_STRIPBYTECOUNTS, pageBytes()),
        Field{TIFFTAG_SAMPLEFORMAT, TIFF_SHORT, 1, shortValue(SAMPLEFORMAT_IEEEFP)}};
    std::vector<Field> fields(common.begin(), common.end());
    if (page == 0)
        fields.insert(fields.end(), m_ownFields.begin(), m_ownFields.end());
    std::ranges::sort(fields, {}, &Field::tag);

    static_assert(sizeof(Field) == 12);
    const auto count = static_cast<std::uint16_t>(fields.size());
    const auto link = static_cast<std::uint32_t>(directoryOffset(page + 1));
    QByteArray bytes;
    bytes.append(bytesOfNumbers(&count)).append(bytesOfNumbers(fields.data(), count)).append(bytesOfNumbers(&link));
    return bytes;
}

void HyperstackWriter::addPage(const Raster& page, const Progress& progress) {
    forEachRow(page, progress, [&](int, const std::byte* row) { m_file.write(bytesOfNumbers(row, page.rowBytes())); });
}

void HyperstackWriter::commit() {
    for (std::int64_t page = 1; directoryOffset(page) != 0; ++page)
        m_file.write(directory(page));
    m_file.commit();
}

} // namespace pixtally
