#pragma once

#include "core/labels/Remaking.h"
#include "core/mask/Turn.h"

// The same objects on another grid.
namespace pixtally {

LabelPlane turned(const LabelPlane& plane, Turn turn, const Progress& progress = {});
// Each holds the pixels whose centres lie in it, as a mask does.
LabelPlane resampled(const LabelPlane& plane, Size size, const Progress& progress = {});
// On the grid of one colour of a mosaic, whose place in the 2 x 2 cell is x + 2 y.
LabelPlane onMosaicColor(const LabelPlane& plane, int place, const Progress& progress = {});

} // namespace pixtally
