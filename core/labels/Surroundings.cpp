#include "core/labels/Surroundings.h"

#include "core/image/TileWalk.h"
#include "core/labels/DisjointSets.h"
#include "core/mask/Spans.h"

#include <cmath>

namespace pixtally {
namespace {

// The gaps between spans that cannot get out by sides.
Spans holesIn(const Spans& spans) {
    Spans gaps;
    for (std::size_t i = 1; i < spans.size(); ++i) {
        if (spans[i - 1].y == spans[i].y)
            gaps.push_back({spans[i].y, spans[i - 1].end, spans[i].begin});
    }
    const auto outside = static_cast<std::uint32_t>(gaps.size());
    DisjointSets sets(gaps.size() + 1);
    for (std::uint32_t index = 0; index < outside; ++index) {
        const Span& gap = gaps[index];
        for (const int y : {gap.y - 1, gap.y + 1}) {
            const auto first = std::ranges::lower_bound(spans, y, {}, &Span::y);
            const auto end = std::ranges::upper_bound(spans, y, {}, &Span::y);
            if (first == end || gap.begin < first->begin || gap.end > end[-1].end)
                sets.unite(index, outside);
        }
        const auto endOf = [](const Span& each) { return std::pair(each.y, each.end); };
        for (auto other = std::ranges::upper_bound(gaps, std::pair(gap.y + 1, gap.begin), {}, endOf);
             other != gaps.end() && other->y == gap.y + 1 && other->begin < gap.end; ++other)
            sets.unite(index, other - gaps.begin());
    }
    Spans holes;
    for (std::uint32_t index = 0; index < outside; ++index) {
        if (sets.find(index) != sets.find(outside))
            holes.push_back(gaps[index]);
    }
    return holes;
}

LabelPlane withoutPixelsOf(const LabelPlane& plane, const LabelPlane& taken, const Progress& progress) {
    const auto freeBits = [&](int tile) {
        MaskBits bits = taken.bitsOf(tile);
        std::ranges::transform(bits, bits.begin(), std::bit_not());
        return bits;
    };
    return narrowed(
        plane, plane.usedTiles(), [&](std::span<const int>) { return freeBits; }, progress);
}

constexpr std::uint32_t unranked = ~std::uint32_t{0};

// Objects in the order in which they win a pixel.
struct Ranking {
    template <typename Key>
    explicit Ranking(std::span<const Key> keys) : objects(keys.size()), ranks(keys.size()) {
        std::iota(objects.begin(), objects.end(), 0);
        std::ranges::stable_sort(objects, {}, [&](ObjectIndex object) { return keys[object]; });
        for (std::uint32_t rank = 0; rank < objects.size(); ++rank)
            ranks[objects[rank]] = rank;
    }

    std::vector<ObjectIndex> objects;
    std::vector<std::uint32_t> ranks;
};

// The best rank at each pixel of an area, which may leave the frame.
std::vector<std::uint32_t> ranksIn(const LabelPlane& plane, const Ranking& ranking, PixelRect area) {
    std::vector<std::uint32_t> ranks(area.size().area(), unranked);
    for (const int tile : tilesIn(plane.grid(), overlap(area, wholeRect(plane.size())))) {
        const PixelRect rect = plane.grid().tileRect(tile);
        for (const Part& part : plane.partsIn(tile)) {
            for (const LabelBlock& block : plane.blocksOf(part)) {
                const PixelRect inside = overlap(area, pixelsOf(block, rect));
                for (int y = inside.y; y < inside.bottom(); ++y) {
                    for (auto& rank : std::span(&ranks[(y - area.y) * area.width + inside.x - area.x], inside.width))
                        rank = std::min(rank, ranking.ranks[part.object]);
                }
            }
        }
    }
    return ranks;
}

// The parts of a tile with more pixels. rankAt gives the object that gains one, in the tile's coordinates.
template <typename RankAt>
LabelTile extended(const LabelPlane& plane, int tile, const Ranking& ranking, const RankAt& rankAt) {
    std::vector<std::uint64_t> runs;
    for (const Part& part : plane.partsIn(tile)) {
        for (const LabelBlock& block : plane.blocksOf(part)) {
            for (int y = block.top; y <= block.bottom; ++y)
                runs.push_back(LabelTile::packedRun(part.object, y, block.left, block.right + 1));
        }
    }
    const Size size = plane.grid().tileRect(tile).size();
    for (int y = 0; y < size.height; ++y) {
        std::uint32_t last = unranked;
        for (int x = 0, begin = 0; x <= size.width; ++x) {
            const std::uint32_t rank = x < size.width ? rankAt(x, y) : unranked;
            if (rank == last)
                continue;
            if (last != unranked)
                runs.push_back(LabelTile::packedRun(ranking.objects[last], y, begin, x));
            begin = x;
            last = rank;
        }
    }
    return LabelTile::ofRuns(tile, runs);
}

// A claim on a pixel is the squared distance above the rank, so that the lowest one wins.
constexpr std::uint64_t claimOver(std::uint64_t distance) {
    return distance * distance << 32;
}

// The nearest object is found along the rows first, and then among the rows.
LabelTile grownTile(const LabelPlane& plane, int tile, const Ranking& ranking, double distance) {
    const auto reach = static_cast<int>(distance);
    const PixelRect rect = plane.grid().tileRect(tile);
    const PixelRect area = rect.grownBy(reach, reach);
    const std::vector<std::uint32_t> ranks = ranksIn(plane, ranking, area);
    auto furthest = static_cast<std::uint64_t>(distance * distance) + 1;
    while (std::sqrt(static_cast<double>(furthest)) > distance)
        --furthest;
    const std::uint64_t noClaim = furthest << 32 | unranked;

    std::vector<std::uint64_t> inRow(std::size_t{1} * area.height * rect.width, noClaim);
    for (int y = 0; y < area.height; ++y) {
        const std::uint32_t* row = &ranks[y * area.width + reach];
        for (const int step : {1, -1}) {
            std::optional<int> last;
            for (int x = step > 0 ? -reach : rect.width + reach - 1; step > 0 ? x < rect.width : x >= 0; x += step) {
                if (row[x] != unranked)
                    last = x;
                if (last && x >= 0 && x < rect.width)
                    inRow[y * rect.width + x] =
                        std::min(inRow[y * rect.width + x], claimOver(std::abs(x - *last)) | row[*last]);
            }
        }
    }
    return extended(plane, tile, ranking, [&](int x, int y) {
        const std::uint64_t* own = &inRow[(y + reach) * rect.width + x];
        std::uint64_t best = *own;
        for (int down = 1; down <= reach && claimOver(down) <= best; ++down)
            best = std::min(best, std::min(own[down * rect.width], own[-down * rect.width]) + claimOver(down));
        return ranks[(y + reach) * area.width + x + reach] != unranked ? unranked : static_cast<std::uint32_t>(best);
    });
}

LabelPlane tileByTile(const LabelPlane& plane, const std::vector<int>& tiles, const Progress& progress,
                      const std::function<LabelTile(int tile)>& make) {
    const auto making = [&](std::span<const int> lot) {
        return [&make, lot](std::size_t place) { return make(lot[place]); };
    };
    return {plane.size(), plane.count(), makeTiles(tiles, bitsLotSize, progress, making)};
}

} // namespace

LabelPlane eachWithHolesFilled(const LabelPlane& plane, const Progress& progress) {
    std::vector<std::int64_t> boxAreas(plane.count());
    const LabelPlane holes = reshaped(plane, plane.size(), shareOf(progress, 0, 0.5), [&](ObjectIndex object) {
        const Spans spans = plane.spansOf(object);
        boxAreas[object] = boundsOf(spans).size().area();
        return holesIn(spans);
    });
    const Ranking ranking{std::span<const std::int64_t>(boxAreas)};
    std::vector<int> tiles;
    std::ranges::set_union(plane.usedTiles(), holes.usedTiles(), std::back_inserter(tiles));
    return tileByTile(plane, tiles, shareOf(progress, 0.5, 1), [&](int tile) {
        const PixelRect rect = plane.grid().tileRect(tile);
        const std::vector<std::uint32_t> ranks = ranksIn(holes, ranking, rect);
        const MaskTile taken{plane.bitsOf(tile)};
        return extended(plane, tile, ranking,
                        [&](int x, int y) { return taken.test(x, y) ? unranked : ranks[y * rect.width + x]; });
    });
}

LabelPlane grown(const LabelPlane& plane, std::span<const std::int64_t> numbers, double distance,
                 const Progress& progress) {
    const Ranking ranking(numbers);
    std::vector<int> tiles;
    for (const int tile : plane.usedTiles()) {
        const PixelRect around = overlap(plane.grid().tileRect(tile).grownBy(1, 1), wholeRect(plane.size()));
        std::ranges::copy(tilesIn(plane.grid(), around), std::back_inserter(tiles));
    }
    return tileByTile(plane, sortedOnce(std::move(tiles)), progress,
                      [&](int tile) { return grownTile(plane, tile, ranking, distance); });
}

LabelPlane ringsAround(const LabelPlane& plane, const LabelPlane& taken, double inner, double outer,
                       const Progress& progress) {
    const LabelPlane rings = reshaped(plane, plane.size(), shareOf(progress, 0, 0.5), [&](ObjectIndex object) {
        const Spans spans = plane.spansOf(object);
        return without(dilated(spans, outer, plane.size()), dilated(spans, inner, plane.size()));
    });
    return withoutPixelsOf(rings, taken, shareOf(progress, 0.5, 1));
}

} // namespace pixtally
