#include "core/image/TileWalk.h"

#include <deque>
#include <numeric>

namespace pixtally {

void forEachTile(const Plane& plane, std::span<const int> tiles, const TileWalk& walk) {
    const std::size_t groupSize = plane.tilesAtOnce();
    const auto groupFrom = [&](std::size_t first) {
        return tiles.subspan(first, std::min(groupSize, tiles.size() - first));
    };
    std::deque<std::unique_ptr<PendingTiles>> asked;
    for (std::size_t done = 0, next = 0; done < tiles.size(); done += groupSize, asked.pop_front()) {
        for (; asked.size() < slicesAhead && next < tiles.size(); next += groupSize) {
            const std::span<const int> group = groupFrom(next);
            asked.push_back(plane.ask({group.begin(), group.end()}, walk.urgency));
        }
        PendingTiles& pending = *asked.front();
        do
            reportProgress(walk.progress, static_cast<double>(done) / static_cast<double>(tiles.size()));
        while (!pending.waitFor(pollingInterval));
        for (const Error& gap : pending.gaps()) {
            if (!walk.gap)
                throw gap;
            walk.gap(gap);
        }
        for (const int tile : groupFrom(done))
            walk.sink(tile, pending.tile(tile));
    }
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
