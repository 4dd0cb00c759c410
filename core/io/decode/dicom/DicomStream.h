#pragma once

#include "core/image/TileGrid.h"

#include <QByteArray>

#include <optional>

namespace pixtally {

// What a compressed frame says of itself. It may differ from the data set, and then it is right.
struct StreamHeader {
    std::int64_t width = 0;
    std::int64_t height = 0;
    int components = 1;
    int precision = 8; // In bits.
};

// From the first bytes of a JPEG, JPEG-LS or JPEG 2000 stream; nothing if they do not reach that far.
std::optional<StreamHeader> streamHeaderOf(const QByteArray& head);

} // namespace pixtally
