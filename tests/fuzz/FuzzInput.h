#pragma once

#include "core/image/Error.h"

#include <QTemporaryFile>

#include <cstdlib>

namespace pixtally {

// Hands the bytes to read as a file. It may refuse them, but only with an Error that names the file.
template <typename Read>
int fuzzAsFile(const std::uint8_t* bytes, std::size_t count, const Read& read) {
    static QTemporaryFile file;
    const auto size = static_cast<qint64>(count);
    if (!file.open() || !file.seek(0) || file.write(reinterpret_cast<const char*>(bytes), size) != size ||
        !file.resize(size))
        std::abort();
    try {
        read(file.fileName());
    } catch (const Error& error) {
        if (error.file().empty())
            std::abort();
    }
    return 0;
}

} // namespace pixtally
