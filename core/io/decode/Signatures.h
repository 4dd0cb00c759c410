#pragma once

#include <QStringList>

#include <cstdint>
#include <string_view>

namespace pixtally {

enum class FileContent : std::uint8_t {
    Other, // Also a plain grid of numbers, which has no signature, and whatever cannot be opened.
    Image,
    ImageNotRead, // Of a known format that has no decoder.
};

// Goes by the file's first bytes alone.
FileContent contentOf(const QString& path);

// Whether it is a folder that holds the metadata of a Zarr array or group.
bool isZarrFolder(const QString& path);

// The Zarr folder if the path is that of its metadata, which is all that a file dialog can choose of it; else the path.
QString storeHolding(const QString& path);

// The endings of the files that a folder stands for, such as "tif". Scripts rely on this list, so it never grows.
QStringList folderEndings();

// How many of a file's first bytes the signatures look at.
inline constexpr int signatureBytes = 4096;

inline bool hasAt(std::string_view head, std::size_t offset, std::string_view signature) {
    return offset <= head.size() && head.substr(offset).starts_with(signature);
}

inline bool hasTiffSignature(std::string_view head) {
    using namespace std::string_view_literals;
    return hasAt(head, 0, "II*\0"sv) || hasAt(head, 0, "MM\0*"sv) || hasAt(head, 0, "II+\0"sv) ||
           hasAt(head, 0, "MM\0+"sv);
}

// The name of a known image format that has no decoder, else null.
const char* unreadFormatOf(std::string_view head);

} // namespace pixtally
