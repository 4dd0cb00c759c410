#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/io/decode/SourceFile.h"

namespace pixtally {

// Whole numbers give the narrowest integer type that holds them, any others float64.
Frame readTextGrid(SourceFile& file, const Progress& progress);

} // namespace pixtally
