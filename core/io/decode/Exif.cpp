#include "core/io/decode/Exif.h"

namespace pixtally {
namespace {

// Whatever lies outside the block reads as 0.
class ExifBlock {
public:
    explicit ExifBlock(QByteArrayView bytes)
        : m_bytes(bytes.startsWith(QByteArrayView("Exif\0\0", 6)) ? bytes.sliced(6) : bytes) {}

    qint64 number(qint64 offset, int bytes) const {
        const bool bigEndian = m_bytes.startsWith("MM");
        qint64 value = 0;
        for (int i = 0; i < bytes && offset + bytes <= m_bytes.size(); ++i)
            value = value << 8 | static_cast<std::uint8_t>(m_bytes[offset + (bigEndian ? i : bytes - 1 - i)]);
        return value;
    }

    qint64 mainDirectory() const { return number(4, 4); }

    // The offset of the tag's entry, which is its tag, type and count, and then its value or that value's offset.
    std::optional<qint64> entry(qint64 directory, int tag) const {
        constexpr int entryBytes = 12;
        for (qint64 i = 0, count = number(directory, 2); i < count; ++i) {
            if (number(directory + 2 + i * entryBytes, 2) == tag)
                return directory + 2 + i * entryBytes;
        }
        return {};
    }

    std::string text(qint64 entry) const {
        enum Type : std::uint8_t { Ascii = 2, Short = 3, Rational = 5 };
        const qint64 type = number(entry + 2, 2);
        const qint64 count = number(entry + 4, 4);
        const qint64 value = number(entry + 8, 4);
        if (type == Rational)
            return std::to_string(number(value, 4)) + '/' + std::to_string(number(value + 4, 4));
        if (type != Ascii)
            return std::to_string(type == Short ? number(entry + 8, 2) : value);
        const qint64 start = count > 4 ? value : entry + 8;
        if (start + count > m_bytes.size())
            return {};
        return QString::fromUtf8(m_bytes.sliced(start, count)).section(QChar(), 0, 0).trimmed().toStdString();
    }

private:
    QByteArrayView m_bytes;
};

constexpr int exifOrientationTag = 274;
constexpr int exifDirectoryTag = 34665;

constexpr std::pair<int, const char*> exifNames[] = {
    {270, "ImageDescription"},   {271, "Make"},           {272, "Model"},          {exifOrientationTag, "Orientation"},
    {282, "XResolution"},        {283, "YResolution"},    {296, "ResolutionUnit"}, {305, "Software"},
    {306, "DateTime"},           {33434, "ExposureTime"}, {33437, "FNumber"},      {34855, "ISOSpeedRatings"},
    {36867, "DateTimeOriginal"}, {37386, "FocalLength"},  {42036, "LensModel"},
};

} // namespace

Orientation orientationFromTag(int value) {
    return value >= 1 && value <= 8 ? static_cast<Orientation>(value) : Orientation::Normal;
}

Orientation exifOrientation(QByteArrayView exif) {
    const ExifBlock block(exif);
    const std::optional<qint64> entry = block.entry(block.mainDirectory(), exifOrientationTag);
    return entry ? orientationFromTag(static_cast<int>(block.number(*entry + 8, 2))) : Orientation::Normal;
}

Metadata exifMetadata(QByteArrayView exif) {
    const ExifBlock block(exif);
    std::vector<qint64> directories{block.mainDirectory()};
    if (const std::optional<qint64> link = block.entry(directories.front(), exifDirectoryTag))
        directories.push_back(block.number(*link + 8, 4));
    Metadata metadata;
    for (const qint64 directory : directories) {
        for (const auto& [tag, name] : exifNames) {
            if (const std::optional<qint64> entry = block.entry(directory, tag))
                metadata.emplace_back(name, block.text(*entry));
        }
    }
    return metadata;
}

} // namespace pixtally
