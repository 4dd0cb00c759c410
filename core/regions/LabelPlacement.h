#pragma once

#include "core/io/exchange/LabelFiles.h"
#include "core/regions/FrameLayout.h"

namespace pixtally {

// The labels that pair with a frame, put on its measured level as a mask would be, with the notices about that. A size
// that differs may as well be the image's fault, so that Error names no file.
LabelFrame labelsOnFrame(LabelReader& file, const FrameLayout& frame, std::optional<RegionGrid> grid,
                         const Progress& progress = {});

} // namespace pixtally
