#pragma once

#include <QString>

#include <cstdint>

namespace pixtally {

enum class FileWriters : std::uint8_t { None, Some, Unknown };

// Whether a program has the file open for writing. The system tells that only of a local file of the user's own.
FileWriters writersOf(const QString& path);

} // namespace pixtally
