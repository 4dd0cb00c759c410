#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/SourceFile.h"

namespace pixtally {

// Reads a count and that many samples, r g b r g b ..., folded into rows.
// Where the file may be a grid instead, nothing is returned for one that is no list and does not look meant as one.
std::optional<Frame> readRgbList(SourceFile& file, bool mayBeGrid);

} // namespace pixtally
