#pragma once

#include "core/image/Plane.h"
#include "core/image/Progress.h"

namespace pixtally {

// So many lots of tiles are asked for at once, so that the decoders never wait for their user.
inline constexpr std::size_t slicesAhead = 3;
// Whoever waits for tiles reports progress this often, which is the chance to cancel.
inline constexpr std::chrono::milliseconds pollingInterval{4};

// Told of a part that could not be read. The error's place is that of all the pixels that this spoils.
using GapSink = std::function<void(const Error&)>;

// Receives one 256 x 256 tile. The memory is valid during the call only.
using TileSink = std::function<void(int tile, const std::byte* samples)>;

struct TileWalk {
    TileSink sink;
    Progress progress;
    GapSink gap; // Called before the tiles that hold the gap are handed out. Without it, the first gap is thrown.
    Urgency urgency = Urgency::InTurn;
};

// Hands out the tiles in the order given, while the next ones are being read.
void forEachTile(const Plane& plane, std::span<const int> tiles, const TileWalk& walk);
// All tiles, in the order that is cheapest to read.
void forEachTile(const Plane& plane, const TileWalk& walk);

// Ascending: the tiles that hold any pixel of the area.
std::vector<int> tilesIn(const TileGrid& grid, PixelRect area);
// Ascending: all tiles, or if there are more than that, up to perSide x perSide that are evenly spread.
std::vector<int> spreadTiles(const TileGrid& grid, int perSide);
// Orders ascending tiles down one band of columns after another.
std::vector<int> inBands(std::vector<int> tiles, const TileGrid& grid, int bandColumns);
// Ascending and without repeats.
std::vector<int> sortedOnce(std::vector<int> tiles);

} // namespace pixtally
