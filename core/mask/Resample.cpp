#include "core/mask/Resample.h"

#include "core/image/TileWalk.h"
#include "core/mask/Outline.h"

namespace pixtally {
namespace {

MaskBits resampledTile(const Mask& mask, Size size, PixelRect rect) {
    std::array<int, tileSide> columns{};
    for (int x = 0; x < rect.width; ++x)
        columns[x] = underCentre(rect.x + x, mask.size().width, size.width);
    MaskBits bits{};
    for (int y = 0; y < rect.height; ++y) {
        const int row = underCentre(rect.y + y, mask.size().height, size.height);
        for (int begin = 0, end = 0; begin < rect.width; begin = end) {
            const int nextTile = (columns[begin] / tileSide + 1) * tileSide;
            end = static_cast<int>(std::lower_bound(&columns[begin], columns.data() + rect.width, nextTile) -
                                   columns.data());
            const MaskTile* tile = mask.tile(mask.grid().tileAt(columns[begin], row));
            if (tile == Mask::fullTile()) {
                setBits(bits, y, begin, end);
                continue;
            }
            for (int x = begin; tile != nullptr && x < end; ++x)
                bits[y * maskWordsPerRow + x / 64] |= std::uint64_t{tile->test(columns[x] % tileSide, row % tileSide)}
                                                      << x % 64;
        }
    }
    return bits;
}

} // namespace

Mask resampled(const Mask& mask, Size size) {
    if (size == mask.size())
        return mask;
    constexpr std::size_t fewTiles = 256;
    Mask result(size);
    // For a coarse level, this is much quicker than going through the tiles of the mask.
    const std::vector<int> tiles = tilesIn(result.grid(), resampled(mask.bounds(), mask.size(), size));
    if (tiles.size() > fewTiles)
        return resampledAgain(mask, Mask(mask.size()), result);
    for (const int tile : tiles)
        result.setTile(tile, resampledTile(mask, size, result.grid().tileRect(tile)));
    return result;
}

Mask resampledAgain(const Mask& mask, const Mask& earlierMask, Mask earlierResult) {
    Mask result = std::move(earlierResult);
    if (result.size() == mask.size())
        return mask;
    const TileGrid grid = result.grid();
    std::vector<bool> isReached(grid.tileCount());
    for (const int changed : mask.tilesDifferentFrom(earlierMask)) {
        const PixelRect area = resampled(mask.grid().tileRect(changed), mask.size(), grid.size());
        for (int y = area.y / tileSide * tileSide; y < area.bottom(); y += tileSide)
            std::fill(isReached.begin() + grid.tileAt(area.x, y),
                      isReached.begin() + grid.tileAt(area.right() - 1, y) + 1, true);
    }
    for (int tile = 0; tile < grid.tileCount(); ++tile) {
        if (isReached[tile])
            result.setTile(tile, resampledTile(mask, grid.size(), grid.tileRect(tile)));
    }
    return result;
}

Shape resampled(const Shape& shape, Size from, Size to) {
    if (from == to)
        return shape;
    // Multiplied first, so that an edge that lies on a pixel's centre does so exactly.
    const auto moved = [&](Point point) -> Point {
        return {static_cast<double>(static_cast<long double>(point.x) * to.width / from.width),
                static_cast<double>(static_cast<long double>(point.y) * to.height / from.height)};
    };
    // Stretching skews a shape that has an angle.
    const bool isSkewed =
        formOf(shape).angle != 0 && std::int64_t{to.width} * from.height != std::int64_t{to.height} * from.width;
    if (isSkewed || std::holds_alternative<PolygonShape>(shape)) {
        PolygonShape result = outlineOf(shape, 4096);
        for (std::vector<Point>& ring : result.rings)
            std::ranges::transform(ring, ring.begin(), moved);
        return result;
    }
    const Box box = boxOf(shape);
    const Point first = moved({box.x, box.y});
    const Point last = moved({box.x + box.width, box.y + box.height});
    return fitted(shape, {first.x, first.y, last.x - first.x, last.y - first.y});
}

PixelRect resampled(PixelRect area, Size from, Size to) {
    area = overlap(area, wholeRect(from));
    const auto down = [](std::int64_t edge, int of, int onto) { return static_cast<int>(edge * onto / of); };
    const auto up = [](std::int64_t edge, int of, int onto) { return static_cast<int>((edge * onto + of - 1) / of); };
    const int x = down(area.x, from.width, to.width);
    const int y = down(area.y, from.height, to.height);
    return {x, y, up(area.right(), from.width, to.width) - x, up(area.bottom(), from.height, to.height) - y};
}

} // namespace pixtally
