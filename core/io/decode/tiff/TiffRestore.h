#pragma once

#include "core/io/decode/tiff/TiffPage.h"

namespace pixtally {

// What libtiff does after its own codecs, for the blocks that are read without them.

// False for the rare pages that only libtiff can restore.
bool canRestoreRows(const TiffPage& page);

// Turns whole rows as they were compressed into samples in the host's byte order.
void restoreRows(std::span<std::uint8_t> rows, const TiffPage& page);

} // namespace pixtally
