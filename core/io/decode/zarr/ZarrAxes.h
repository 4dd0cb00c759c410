#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/io/decode/zarr/ZarrArray.h"

namespace pixtally {

// Which of an array's dimensions are the picture, its channels and its frames.
struct ZarrAxes {
    std::size_t x = 0;
    std::size_t y = 0;
    std::optional<std::size_t> channel;
    bool isColor = false;            // The channels are red, green, blue and perhaps alpha.
    std::vector<std::size_t> frames; // The fastest first.
    std::vector<StackAxis> stack;    // One for each of those.

    // Where the frame begins.
    ZarrIndex positionOf(int frame) const;
};

// The names may be none.
ZarrAxes zarrAxes(const ZarrIndex& shape, const QStringList& names);

} // namespace pixtally
