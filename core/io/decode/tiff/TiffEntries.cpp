#include "core/io/decode/tiff/TiffEntries.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/TiffHandle.h"

#include <array>
#include <bit>
#include <cmath>

namespace pixtally {
namespace {

// Zero for a type that is not known.
int bytesOfType(int type) {
    return type <= TIFF_IFD8 ? TIFFDataWidth(static_cast<TIFFDataType>(type)) : 0;
}

QByteArray upToZero(const QByteArray& bytes) {
    return bytes.contains('\0') ? bytes.first(bytes.indexOf('\0')) : bytes;
}

} // namespace

TiffEntries::TiffEntries(SourceFile& file, std::uint64_t offset) : m_file(file) {
    std::array<char, 16> header{};
    file.read(0, header.data(), header.size());
    m_isBigEndian = header[0] == 'M';
    const bool isBigTiff = wholeNumber(&header[2], 2) == TIFF_VERSION_BIG;
    const int offsetBytes = isBigTiff ? 8 : 4;
    const int countBytes = isBigTiff ? 8 : 2;
    const int entryBytes = 4 + 2 * offsetBytes;
    const bool mayBeWide = !isBigTiff && file.size() > UINT32_MAX && file.holds(wholeNumber(&header[4], 8), 2);
    if (offset == 0)
        offset = wholeNumber(&header[offsetBytes], mayBeWide && !m_isBigEndian ? 8 : offsetBytes);
    m_offset = offset;

    file.readExactly(offset, header.data(), countBytes, tiffFormat);
    const std::uint64_t entryCount = wholeNumber(header.data(), countBytes);
    if (entryCount > 65536 || !file.holds(offset + countBytes, entryCount * entryBytes))
        throw damaged(tiffFormat);
    const QByteArray table = file.bytes(offset + countBytes, entryCount * entryBytes);
    for (qsizetype at = 0; mayBeWide && at + entryBytes <= table.size(); at += entryBytes)
        m_isWideNdpi = m_isWideNdpi || wholeNumber(table.constData() + at, 2) == ndpiFormatTag;
    m_linkBytes = m_isWideNdpi ? 8 : offsetBytes;
    m_end = offset + countBytes + entryCount * entryBytes + m_linkBytes;
    std::vector<char> upperHalves(4 * entryCount);
    if (m_isWideNdpi)
        file.readExactly(m_end, upperHalves.data(), upperHalves.size(), tiffFormat);
    for (qsizetype at = 0; at + entryBytes <= table.size(); at += entryBytes) {
        const char* fields = table.constData() + at;
        Entry entry{.tag = static_cast<int>(wholeNumber(fields, 2)),
                    .type = static_cast<int>(wholeNumber(fields + 2, 2)),
                    .count = wholeNumber(fields + 4, offsetBytes)};
        if (bytesOfType(entry.type) == 0 || entry.count > file.size())
            continue;
        // Values that fit take the place of their offset.
        const bool isInline = entry.count * bytesOfType(entry.type) <= static_cast<std::uint64_t>(offsetBytes);
        entry.offset =
            isInline ? offset + countBytes + at + 4 + offsetBytes : wholeNumber(fields + 4 + offsetBytes, offsetBytes);
        (isInline ? entry.upperHalf : entry.offset) += wholeNumber(&upperHalves[at / entryBytes * 4], 4) << 32;
        m_entries.push_back(entry);
    }
}

std::uint64_t TiffEntries::link() const {
    std::array<char, 8> bytes{};
    m_file.readExactly(m_end - m_linkBytes, bytes.data(), m_linkBytes, tiffFormat);
    return wholeNumber(bytes.data(), m_linkBytes);
}

std::uint64_t TiffEntries::wholeNumber(const char* bytes, int width) const {
    std::uint64_t value = 0;
    for (int i = 0; i < width; ++i)
        value = value << 8 | static_cast<std::uint8_t>(bytes[m_isBigEndian ? i : width - 1 - i]);
    return value;
}

double TiffEntries::numberOfType(const char* bytes, int type) const {
    if (type == TIFF_RATIONAL || type == TIFF_SRATIONAL) {
        const int part = type == TIFF_RATIONAL ? TIFF_LONG : TIFF_SLONG;
        const double denominator = numberOfType(bytes + 4, part);
        return denominator == 0 ? std::nan("") : numberOfType(bytes, part) / denominator;
    }
    const std::uint64_t bits = wholeNumber(bytes, bytesOfType(type));
    if (type == TIFF_FLOAT)
        return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    if (type == TIFF_DOUBLE)
        return std::bit_cast<double>(bits);
    if (type != TIFF_SBYTE && type != TIFF_SSHORT && type != TIFF_SLONG && type != TIFF_SLONG8)
        return static_cast<double>(bits);
    const int unused = 64 - 8 * bytesOfType(type);
    return static_cast<double>(static_cast<std::int64_t>(bits << unused) >> unused);
}

const TiffEntries::Entry* TiffEntries::find(int tag) const {
    const auto found = std::ranges::find(m_entries, tag, &Entry::tag);
    return found == m_entries.end() ? nullptr : &*found;
}

QByteArray TiffEntries::bytesOf(const Entry& entry) const {
    const std::uint64_t length = entry.count * bytesOfType(entry.type);
    return m_file.holds(entry.offset, length) ? m_file.bytes(entry.offset, length) : QByteArray();
}

std::vector<int> TiffEntries::tags() const {
    std::vector<int> all;
    all.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        all.push_back(entry.tag);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

bool TiffEntries::isText(int tag) const {
    const Entry* entry = find(tag);
    return entry && entry->type == TIFF_ASCII;
}

std::uint64_t TiffEntries::count(int tag) const {
    const Entry* entry = find(tag);
    return entry ? entry->count : 0;
}

std::uint64_t TiffEntries::placeOf(int tag) const {
    const Entry* entry = find(tag);
    return entry ? entry->offset : 0;
}

QByteArray TiffEntries::bytes(int tag) const {
    const Entry* entry = find(tag);
    return entry ? bytesOf(*entry) : QByteArray();
}

QByteArray TiffEntries::text(int tag) const {
    return upToZero(bytes(tag));
}

QByteArrayList TiffEntries::texts(int tag) const {
    constexpr int mostRepeats = 4;
    QByteArrayList all;
    for (const Entry& entry : m_entries) {
        if (entry.tag == tag && all.size() < mostRepeats)
            all.append(upToZero(bytesOf(entry)));
    }
    return all;
}

std::vector<double> TiffEntries::numbers(int tag) const {
    const Entry* entry = find(tag);
    if (!entry || entry->type == TIFF_ASCII)
        return {};
    requireMemory(static_cast<double>(entry->count * sizeof(double)));
    const QByteArray stored = bytesOf(*entry);
    const int width = bytesOfType(entry->type);
    std::vector<double> values;
    for (qsizetype at = 0; at + width <= stored.size(); at += width)
        values.push_back(numberOfType(stored.constData() + at, entry->type) +
                         (entry->type == TIFF_LONG ? static_cast<double>(entry->upperHalf) : 0));
    return values;
}

std::optional<double> TiffEntries::number(int tag) const {
    const std::vector<double> values = numbers(tag);
    return values.empty() ? std::nullopt : std::optional(values.front());
}

std::uint64_t TiffEntries::offsetIn(int tag) const {
    const double value = number(tag).value_or(0);
    return value >= 0 && value < 0x1p62 ? static_cast<std::uint64_t>(value) : 0;
}

std::optional<double> TiffEntries::reciprocal(int tag) const {
    const double value = number(tag).value_or(0);
    if (!(value > 0 && std::isnormal(value)))
        return {};
    const QByteArray fraction = find(tag)->type == TIFF_RATIONAL ? bytes(tag) : QByteArray();
    if (fraction.size() < 8)
        return 1 / value;
    return numberOfType(fraction.constData() + 4, TIFF_LONG) / numberOfType(fraction.constData(), TIFF_LONG);
}

} // namespace pixtally
