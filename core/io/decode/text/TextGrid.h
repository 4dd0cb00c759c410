#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/io/decode/SourceFile.h"

namespace pixtally {

struct GridShape {
    Size size;
    SampleType type; // Whole numbers give the narrowest integer type that holds them, any others float64.
    Notices notices;
};

// Reads all cells, and keeps none. It is the first half of readTextGrid()'s progress.
GridShape textGridShape(SourceFile& file, const Progress& progress);

Frame readTextGrid(SourceFile& file, const Progress& progress);

} // namespace pixtally
