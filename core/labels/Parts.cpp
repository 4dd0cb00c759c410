#include "core/labels/Parts.h"

#include "core/image/TileWalk.h"
#include "core/labels/DisjointSets.h"
#include "core/mask/Spans.h"

#include <map>

namespace pixtally {
namespace {

constexpr ObjectIndex noPart = ~ObjectIndex{0};

// Each part is an object of its own.
LabelTile partsOfTile(int index, const MaskBits& bits, Connectivity connectivity) {
    const int reach = connectivity == Connectivity::Corners ? 1 : 0;
    std::vector<Span> runs;
    DisjointSets sets;
    std::size_t above = 0;
    forEachRun(bits, [&](Span run) {
        const std::uint32_t own = sets.add();
        while (above < own &&
               (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end + reach <= run.begin)))
            ++above;
        for (std::size_t other = above; other < own && runs[other].y < run.y && runs[other].begin < run.end + reach;
             ++other)
            sets.unite(own, other);
        runs.push_back(run);
    });
    std::vector<std::uint64_t> packed(runs.size());
    for (std::uint32_t run = 0; run < runs.size(); ++run)
        packed[run] = LabelTile::packedRun(sets.find(run), runs[run].y, runs[run].begin, runs[run].end);
    return LabelTile::ofRunsInRowOrder(index, packed, runs.size());
}

// The objects along the sides of a tile.
struct Rim {
    using Side = std::array<ObjectIndex, tileSide>;

    explicit Rim(const LabelTile& tile) {
        for (Side* side : {&left, &top, &right, &bottom})
            side->fill(noPart);
        auto part = tile.parts.begin();
        for (std::uint32_t index = 0; index < tile.blocks.size(); ++index) {
            if (part + 1 != tile.parts.end() && part[1].firstBlock == index)
                ++part;
            const LabelBlock& block = tile.blocks[index];
            const auto mark = [&](Side& side, bool touches, int first, int last) {
                if (touches)
                    std::fill(side.begin() + first, side.begin() + last + 1, part->object);
            };
            mark(left, block.left == 0, block.top, block.bottom);
            mark(right, block.right == tileSide - 1, block.top, block.bottom);
            mark(top, block.top == 0, block.left, block.right);
            mark(bottom, block.bottom == tileSide - 1, block.left, block.right);
        }
    }

    Side left, top, right, bottom;
};

// The tiles ascend, and each of their parts is an object of its own.
void uniteAcrossSeams(const std::vector<LabelTile>& tiles, int columns, Connectivity connectivity, DisjointSets& sets,
                      const Progress& progress) {
    const int reach = connectivity == Connectivity::Corners ? 1 : 0;
    const auto unite = [&](ObjectIndex a, ObjectIndex b) {
        if (a != noPart && b != noPart)
            sets.unite(a, b);
    };
    const auto sew = [&](const Rim::Side& own, const Rim::Side& other) {
        for (int i = 0; i < tileSide; ++i) {
            for (int j = std::max(i - reach, 0); own[i] != noPart && j <= std::min(i + reach, tileSide - 1); ++j)
                unite(own[i], other[j]);
        }
    };
    std::map<int, Rim> rims;
    for (std::size_t done = 0; done < tiles.size(); ++done) {
        if (done % 256 == 0)
            reportProgress(progress, static_cast<double>(done) / static_cast<double>(tiles.size()));
        const int index = tiles[done].index;
        rims.erase(rims.begin(), rims.lower_bound(index - columns - 1));
        const Rim& own = rims.try_emplace(index, tiles[done]).first->second;
        const auto beside = [&](int across, int down) {
            const int column = index % columns + across;
            const auto found =
                column >= 0 && column < columns ? rims.find(index + down * columns + across) : rims.end();
            return found != rims.end() ? &found->second : nullptr;
        };
        if (const Rim* other = beside(-1, 0))
            sew(own.left, other->right);
        if (const Rim* other = beside(0, -1))
            sew(own.top, other->bottom);
        if (const Rim* other = reach > 0 ? beside(-1, -1) : nullptr)
            unite(own.top.front(), other->bottom.back());
        if (const Rim* other = reach > 0 ? beside(1, -1) : nullptr)
            unite(own.top.back(), other->bottom.front());
    }
}

std::uint64_t placeInRowOrder(const TileGrid& grid, int tile, const LabelBlock& block) {
    const PixelRect rect = grid.tileRect(tile);
    return std::uint64_t{1} * (rect.y + block.top) * maxImageSide + rect.x + block.left;
}

// Gives each part the place of its set, and returns how many sets there are.
std::size_t numberInRowOrder(std::vector<LabelTile>& tiles, const TileGrid& grid, DisjointSets& sets,
                             std::size_t parts) {
    std::vector<ObjectIndex> placeOfSet(parts);
    // A set's first pixel and its place before sorting, which takes 24 bits.
    static_assert(maxObjectParts <= 1 << 24 && maxImageSide <= 1 << 20);
    std::vector<std::uint64_t> firsts;
    for (LabelTile& tile : tiles) {
        for (Part& part : tile.parts) {
            const std::uint64_t pixel = placeInRowOrder(grid, tile.index, tile.blocks[part.firstBlock]);
            const std::uint32_t set = sets.find(part.object);
            if (set == part.object) {
                placeOfSet[set] = firsts.size();
                firsts.push_back(~std::uint64_t{0});
            }
            part.object = placeOfSet[set];
            firsts[part.object] = std::min(firsts[part.object], pixel << 24 | part.object);
        }
    }
    std::ranges::sort(firsts);
    for (ObjectIndex place = 0; place < firsts.size(); ++place)
        placeOfSet[firsts[place] & 0xffffff] = place;
    for (LabelTile& tile : tiles) {
        for (Part& part : tile.parts)
            part.object = placeOfSet[part.object];
    }
    return firsts.size();
}

// Parts that meet only in another tile become one, as those of a label are. The same pixels then give the same digits.
void joinPartsOfOneObject(std::vector<LabelTile>& tiles, std::size_t count, const Progress& progress) {
    std::vector<int> lastTile(count, -1);
    std::vector<LabelTile*> divided;
    for (LabelTile& tile : tiles) {
        if (std::ranges::any_of(tile.parts, [&](const Part& part) {
                return std::exchange(lastTile[part.object], tile.index) == tile.index;
            }))
            divided.push_back(&tile);
    }
    forEachIndex(divided.size(), 4, progress, [&](std::size_t place) {
        LabelTile& tile = *divided[place];
        std::vector<std::uint64_t> runs;
        auto part = tile.parts.begin();
        for (std::uint32_t index = 0; index < tile.blocks.size(); ++index) {
            if (part + 1 != tile.parts.end() && part[1].firstBlock == index)
                ++part;
            const LabelBlock& block = tile.blocks[index];
            for (int y = block.top; y <= block.bottom; ++y)
                runs.push_back(LabelTile::packedRun(part->object, y, block.left, block.right + 1));
        }
        tile = LabelTile::ofRuns(tile.index, runs);
    });
}

// The pixels of an area that belong to no object.
BitsOfLot freePixelsOf(const LabelPlane& plane, PixelRect area) {
    return [&plane, area](std::span<const int>) {
        return [&plane, area](int tile) {
            const PixelRect rect = plane.grid().tileRect(tile);
            const PixelRect inside = overlap(rect, area);
            MaskBits bits{};
            for (int y = inside.y; y < inside.bottom(); ++y)
                setBits(bits, y - rect.y, inside.x - rect.x, inside.right() - rect.x);
            std::ranges::transform(bits, plane.bitsOf(tile), bits.begin(),
                                   [](auto all, auto taken) { return all & ~taken; });
            return bits;
        };
    };
}

// Calls take with each part and the pixels of each of its blocks.
template <typename Take>
void forEachBlock(const LabelPlane& plane, const Take& take) {
    for (const int tile : plane.usedTiles()) {
        const PixelRect rect = plane.grid().tileRect(tile);
        for (const Part& part : plane.partsIn(tile)) {
            for (const LabelBlock& block : plane.blocksOf(part))
                take(part, pixelsOf(block, rect));
        }
    }
}

} // namespace

LabelPlane connectedParts(Size size, std::span<const int> tiles, const BitsOfLot& bits, Connectivity connectivity,
                          const Progress& progress) {
    std::vector<LabelTile> made =
        makeTiles(tiles, bitsLotSize, shareOf(progress, 0, 0.9), [&](std::span<const int> lot) {
            return [=, bitsOf = bits(lot)](std::size_t place) {
                return partsOfTile(lot[place], bitsOf(lot[place]), connectivity);
            };
        });
    std::erase_if(made, [](const LabelTile& tile) { return tile.parts.empty(); });
    std::ranges::sort(made, {}, &LabelTile::index);
    ObjectIndex parts = 0;
    for (LabelTile& tile : made) {
        for (Part& part : tile.parts)
            part.object = parts++;
    }
    const TileGrid grid(size);
    DisjointSets sets(parts);
    uniteAcrossSeams(made, grid.columns(), connectivity, sets, shareOf(progress, 0.9, 1));
    const std::size_t count = numberInRowOrder(made, grid, sets, parts);
    joinPartsOfOneObject(made, count, shareOf(progress, 1, 1));
    return {size, count, std::move(made)};
}

LabelPlane partsWithHolesFilled(const LabelPlane& plane, Connectivity connectivity, const Progress& progress) {
    if (plane.usedTiles().empty())
        return {plane.size(), 0, {}};
    // What reaches the edge of the box around all pixels also reaches that of the frame.
    int left = maxImageSide, top = maxImageSide, right = 0, bottom = 0;
    forEachBlock(plane, [&](const Part&, PixelRect block) {
        left = std::min(left, block.x);
        top = std::min(top, block.y);
        right = std::max(right, block.right());
        bottom = std::max(bottom, block.bottom());
    });
    const PixelRect box{left, top, right - left, bottom - top};
    const std::vector<int> tiles = tilesIn(plane.grid(), box);
    const LabelPlane gaps =
        connectedParts(plane.size(), tiles, freePixelsOf(plane, box), Connectivity::Sides, shareOf(progress, 0, 0.5));
    std::vector<bool> isOpen(gaps.count());
    std::vector<ObjectIndex> open;
    forEachBlock(gaps, [&](const Part& part, PixelRect block) {
        if (!isOpen[part.object] && overlap(block, box.grownBy(-1, -1)) != block) {
            isOpen[part.object] = true;
            open.push_back(part.object);
        }
    });
    const LabelPlane outside = gaps.chosen(open);
    return connectedParts(plane.size(), tiles, freePixelsOf(outside, box), connectivity, shareOf(progress, 0.5, 1));
}

std::uint64_t firstPixelOf(const LabelPlane& plane, ObjectIndex object) {
    std::uint64_t first = ~std::uint64_t{0};
    for (const std::uint32_t index : plane.partsOf(object)) {
        const Part& part = plane.parts()[index];
        first = std::min(first, placeInRowOrder(plane.grid(), part.tile, plane.blocksOf(part).front()));
    }
    return first;
}

} // namespace pixtally
