#include "core/io/decode/Exif.h"

namespace pixtally {

Orientation orientationFromTag(int value) {
    return value >= 1 && value <= 8 ? static_cast<Orientation>(value) : Orientation::Normal;
}

Orientation exifOrientation(QByteArrayView exif) {
    constexpr int orientationTag = 274;
    constexpr int entryBytes = 12;
    if (exif.startsWith(QByteArrayView("Exif\0\0", 6)))
        exif = exif.sliced(6);
    const bool bigEndian = exif.startsWith("MM");
    const auto number = [&](qint64 offset, int bytes) {
        qint64 value = 0;
        for (int i = 0; i < bytes && offset + bytes <= exif.size(); ++i)
            value = value << 8 | static_cast<std::uint8_t>(exif[offset + (bigEndian ? i : bytes - 1 - i)]);
        return value;
    };
    const qint64 directory = number(4, 4);
    for (qint64 i = 0, count = number(directory, 2); i < count; ++i) {
        const qint64 entry = directory + 2 + i * entryBytes;
        if (number(entry, 2) == orientationTag)
            return orientationFromTag(static_cast<int>(number(entry + 8, 2)));
    }
    return Orientation::Normal;
}

} // namespace pixtally
