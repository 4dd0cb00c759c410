#pragma once

#include "core/io/decode/blocks/BlockedImage.h"

// Which pixels of a mosaic lie under its tiles.
namespace pixtally {

using TileRects = std::vector<PixelRect>;

bool coversWholly(TileRects rects, PixelRect area);

// A plane that is 1 where each of the sets has a tile, and else 0. Null if that would be 1 everywhere.
PlanePtr coveredByAll(std::vector<TileRects> sets, Size size, Residence residence, int planesOfFrame);

} // namespace pixtally
