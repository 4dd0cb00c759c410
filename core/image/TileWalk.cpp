#include "core/image/TileWalk.h"

#include "core/image/AskAhead.h"

#include <numeric>

namespace pixtally {

void forEachTile(const Plane& plane, std::span<const int> tiles, const TileWalk& walk) {
    const auto ask = [&](std::span<const int> lot) { return plane.ask({lot.begin(), lot.end()}, walk.urgency); };
    const auto use = [&](std::span<const int> lot, const std::unique_ptr<PendingTiles>& pending, double done) {
        do
            reportProgress(walk.progress, done);
        while (!pending->waitFor(pollingInterval));
        for (const Error& gap : pending->gaps()) {
            if (!walk.gap)
                throw gap;
            walk.gap(gap);
        }
        for (const int tile : lot)
            walk.sink(tile, pending->tile(tile));
    };
    askAhead(tiles, plane.tilesAtOnce(), ask, use);
}

void forEachTile(const Plane& plane, const TileWalk& walk) {
    const TileGrid& grid = plane.grid();
    forEachTile(plane, inBands(tilesIn(grid, wholeRect(grid.size())), grid, plane.bandColumns()), walk);
}

std::vector<int> tilesIn(const TileGrid& grid, PixelRect area) {
    area = overlap(area, wholeRect(grid.size()));
    std::vector<int> tiles;
    for (int y = area.y / tileSide * tileSide; y < area.bottom(); y += tileSide) {
        for (int tile = grid.tileAt(area.x, y), last = grid.tileAt(area.right() - 1, y); tile <= last; ++tile)
            tiles.push_back(tile);
    }
    return tiles;
}

std::vector<int> spreadTiles(const TileGrid& grid, int perSide) {
    if (grid.tileCount() <= perSide * perSide)
        return tilesIn(grid, wholeRect(grid.size()));
    const auto place = [perSide](int index, int count) { return (2 * index + 1) * count / (2 * perSide); };
    std::vector<int> tiles;
    for (int row = 0; row < perSide; ++row) {
        for (int column = 0; column < perSide; ++column)
            tiles.push_back(place(row, grid.rows()) * grid.columns() + place(column, grid.columns()));
    }
    return sortedOnce(std::move(tiles));
}

std::vector<int> inBands(std::vector<int> tiles, const TileGrid& grid, int bandColumns) {
    const int columns = grid.columns();
    if (columns <= bandColumns)
        return tiles;
    std::vector<std::size_t> starts(columns / bandColumns + 2);
    for (const int tile : tiles)
        ++starts[tile % columns / bandColumns + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> ordered(tiles.size());
    for (const int tile : tiles)
        ordered[starts[tile % columns / bandColumns]++] = tile;
    return ordered;
}

std::vector<int> sortedOnce(std::vector<int> tiles) {
    if (!std::ranges::is_sorted(tiles))
        std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    return tiles;
}

} // namespace pixtally
