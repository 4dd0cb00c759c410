#pragma once

#include "core/image/TileGrid.h"

#include <vector>

namespace pixtally {

// Which image pixel each pixel of a rendered area shows: the one under its centre. The area lies inside the image.
struct Sampling {
    double scale = 1;         // Screen pixels to an image pixel.
    std::vector<int> columns; // Ascending.
    std::vector<int> rows;
    Size image;
};

} // namespace pixtally
