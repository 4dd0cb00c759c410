#pragma once

#include "core/image/Error.h"
#include "core/mask/Mask.h"

#include <optional>
#include <span>
#include <unordered_map>

namespace pixtally {

// An object that lies in several tiles counts for each.
inline constexpr std::size_t maxObjectParts = 10'000'000;
inline constexpr std::size_t maxObjectBlocks = 200'000'000;

Error tooManyObjects();

// An object's place in its plane, from 0.
using ObjectIndex = std::uint32_t;

// Pixels of a tile, with both ends included: a run, and those below it that are the same.
struct LabelBlock {
    std::uint8_t left;
    std::uint8_t top;
    std::uint8_t right;
    std::uint8_t bottom;

    int pixels() const { return (right - left + 1) * (bottom - top + 1); }
};

inline PixelRect pixelsOf(const LabelBlock& block, PixelRect tile) {
    return {tile.x + block.left, tile.y + block.top, block.right + 1 - block.left, block.bottom + 1 - block.top};
}

// Pixels of one object in one tile. Its blocks are in row order, and end where those of the next part begin.
struct Part {
    ObjectIndex object;
    std::uint32_t firstBlock;
    std::int32_t tile;
};

// The parts of a tile, while a plane is being made.
struct LabelTile {
    // Sorts by object, and then in row order.
    static std::uint64_t packedRun(ObjectIndex object, int y, int begin, int end) {
        return std::uint64_t{object} << 24 | static_cast<std::uint32_t>(y << 16 | begin << 8 | (end - 1));
    }
    // A part for each object, in their order. It sorts the runs.
    static LabelTile ofRuns(int index, std::vector<std::uint64_t>& runs);
    // The same, and quicker, for runs in row order whose objects are below a small count.
    static LabelTile ofRunsInRowOrder(int index, std::span<const std::uint64_t> runs, std::size_t count);

    // In the tile's own coordinates, and in row order. It goes on with the last part if that is of the same object.
    void add(ObjectIndex object, Span run);

    int index = 0;
    std::vector<Part> parts;
    std::vector<LabelBlock> blocks;
};

// Counts the tiles of a plane that is being made. Throws ErrorCode::TooManyObjects.
class LabelSizeGuard {
public:
    void check(std::span<const LabelTile> more);

private:
    std::size_t m_parts = 0;
    std::size_t m_blocks = 0;
};

// Cuts whole objects into tiles.
class LabelCutter {
public:
    explicit LabelCutter(Size size) : m_grid(size) {}

    // The spans lie inside the plane, in row order.
    void add(ObjectIndex object, std::span<const Span> spans);
    void add(ObjectIndex object, const Mask& mask);
    std::vector<LabelTile> finish() { return std::move(m_tiles); }

private:
    LabelTile& tileAt(int index);

    TileGrid m_grid;
    std::vector<LabelTile> m_tiles;
    std::unordered_map<int, std::size_t> m_places;
    std::size_t m_last = 0;
};

// Any number of objects, as runs of pixels. Objects may overlap, be in pieces, or have no pixel.
class LabelPlane {
public:
    // The tiles come in any order, and one may come several times.
    LabelPlane(Size size, std::size_t count, std::vector<LabelTile> tiles);
    static LabelPlane ofMasks(Size size, const std::vector<Mask>& masks);
    // The objects of one plane after another.
    static LabelPlane joined(Size size, std::vector<LabelPlane> planes);

    Size size() const { return m_grid.size(); }
    const TileGrid& grid() const { return m_grid; }
    std::size_t count() const { return m_firstOfObject.size() - 1; }

    // By tile, and then one more, at which the blocks end.
    std::span<const Part> parts() const { return m_parts; }
    std::span<const LabelBlock> blocks() const { return m_blocks; }
    std::span<const Part> partsIn(int tile) const;
    // Ascending places in parts().
    std::span<const std::uint32_t> partsOf(ObjectIndex object) const {
        return {m_byObject.data() + m_firstOfObject[object], m_byObject.data() + m_firstOfObject[object + 1]};
    }
    // Of one that is in parts().
    std::span<const LabelBlock> blocksOf(const Part& part) const {
        return {m_blocks.data() + part.firstBlock, m_blocks.data() + (&part + 1)->firstBlock};
    }
    // Ascending.
    const std::vector<int>& usedTiles() const { return m_usedTiles; }

    std::int64_t pixelsOf(const Part& part) const;
    std::int64_t pixelsOf(ObjectIndex object) const;
    // In row order, and as long as they can be.
    std::vector<Span> spansOf(ObjectIndex object) const;
    Mask maskOf(ObjectIndex object) const;
    // These two are the pixels of any object.
    MaskBits bitsOf(int tile) const;
    Mask covered() const;
    // Those that have a pixel in the area. One may come several times.
    std::vector<ObjectIndex> objectsIn(PixelRect area) const;

    // These objects, in this order. One may come several times.
    LabelPlane chosen(std::span<const ObjectIndex> objects) const;

private:
    LabelPlane(Size size, std::size_t count) : m_grid(size), m_firstOfObject(count + 1) {}
    void index();

    TileGrid m_grid;
    std::vector<LabelBlock> m_blocks;
    std::vector<Part> m_parts;
    std::vector<int> m_usedTiles;
    std::vector<std::uint32_t> m_firstOfTile;   // Into m_parts, for each used tile and one more.
    std::vector<std::uint32_t> m_firstOfObject; // Into m_byObject.
    std::vector<std::uint32_t> m_byObject;
};

using LabelPlanePtr = std::shared_ptr<const LabelPlane>;

} // namespace pixtally
