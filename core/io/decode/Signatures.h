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

// The endings of the files that a folder stands for, such as "tif". Scripts rely on this list, so it never grows.
QStringList folderEndings();

// How many of a file's first bytes the signatures look at.
inline constexpr int signatureBytes = 4096;

inline bool hasAt(std::string_view head, std::size_t offset, std::string_view signature) {
    return offset <= head.size() && head.substr(offset).starts_with(signature);
}

// The name of a known image format that has no decoder, else null.
const char* unreadFormatOf(std::string_view head);

} // namespace pixtally
