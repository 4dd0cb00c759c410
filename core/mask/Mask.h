#pragma once

#include "core/image/TileGrid.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace pixtally {

inline constexpr int maskWordsPerRow = tileSide / 64;

// Pixel (x, y) of a tile is bit x % 64 of word y * 4 + x / 64.
using MaskBits = std::array<std::uint64_t, tilePixels / 64>;

struct MaskTile {
    MaskBits bits;
    int count; // Set bits.

    bool test(int x, int y) const { return (bits[y * maskWordsPerRow + x / 64] >> (x % 64) & 1U) != 0; }
};

// The pixels begin..end of row y, without end.
struct Span {
    int y;
    int begin;
    int end;
};

enum class MaskOp : std::uint8_t { Add, Subtract, Intersect };

// A set of pixels. Tiles and rows of tiles are shared between copies and never change while they are, so a copy is
// cheap and may go to another thread, and two copies can differ only where their tile pointers do. No bit outside the
// frame is ever set.
class Mask {
public:
    Mask() : Mask(Size()) {}
    explicit Mask(Size size);
    static Mask full(Size size);
    static Mask rectangle(Size size, PixelRect rect);
    // The first count pixels, row by row.
    static Mask firstPixels(Size size, std::int64_t count);
    // Spans are sorted by row and clipped here; within a row they must not overlap.
    static Mask fromSpans(Size size, const std::vector<Span>& spans);

    Size size() const { return m_grid.size(); }
    const TileGrid& grid() const { return m_grid; }

    // Null for an empty tile, fullTile() where all 65,536 pixels are set.
    const MaskTile* tile(int index) const;
    static const MaskTile* fullTile();
    // Bits outside the frame are dropped.
    void setTile(int index, const MaskBits& bits);
    // The other mask has the same size.
    void copyTile(int index, const Mask& other);

    bool contains(int x, int y) const;
    // Whether it holds any pixel of the area.
    bool touches(PixelRect area) const;
    std::int64_t count() const;
    bool isEmpty() const;
    // Ascending: those that hold any pixel.
    std::vector<int> usedTiles() const { return tilesDifferentFrom(Mask(size())); }
    // The smallest rectangle that holds every pixel; of no size for an empty mask.
    PixelRect bounds() const;

    // The other mask has the same size. Tiles whose pixels do not change keep their pointers.
    void combine(const Mask& other, MaskOp op);
    [[nodiscard]] Mask inverted() const;

    // Ascending. The other mask has the same size.
    std::vector<int> tilesDifferentFrom(const Mask& other) const;
    // The memory that this mask keeps alive beyond what other does.
    std::size_t bytesNotSharedWith(const Mask& other) const;
    // True if the two share all tiles, as copies do. Quick.
    bool isCopyOf(const Mask& other) const { return size() == other.size() && m_rows == other.m_rows; }
    // True if the two hold the same pixels.
    bool operator==(const Mask& other) const;

private:
    using TilePtr = std::shared_ptr<const MaskTile>;
    using Row = std::vector<TilePtr>;

    static TilePtr sharedFullTile();
    static TilePtr makeTile(const MaskBits& bits);
    static TilePtr combined(const TilePtr& mine, const TilePtr& theirs, MaskOp op);
    void setRow(int row, Row tiles);
    void putTile(int index, TilePtr tile);
    Row rowCopy(int row) const;
    bool repeatsRowAbove(int row) const { return row > 0 && m_rows[row] == m_rows[row - 1]; }

    TileGrid m_grid;
    std::vector<std::shared_ptr<Row>> m_rows; // Null where every tile is empty.
};

// Stops a mask that is being filled from taking all memory, as a threshold in the noise of a whole slide would.
class MaskSizeGuard {
public:
    // To be called whenever some tiles have been set. Throws ErrorCode::MaskTooDetailed.
    void check(const Mask& mask, std::size_t newTiles);

private:
    std::size_t m_unchecked = 0;
};

// Throws ErrorCode::MaskSizeMismatch, with the region's name where there is one.
void checkMaskSize(Size mask, Size frame, const std::string& name = {});

// The even bits, moved together into the lower half.
inline std::uint64_t evenBits(std::uint64_t bits) {
    bits &= 0x5555555555555555U;
    bits = (bits | bits >> 1) & 0x3333333333333333U;
    bits = (bits | bits >> 2) & 0x0f0f0f0f0f0f0f0fU;
    bits = (bits | bits >> 4) & 0x00ff00ff00ff00ffU;
    bits = (bits | bits >> 8) & 0x0000ffff0000ffffU;
    return (bits | bits >> 16) & 0xffffffffU;
}

// Sets the pixels begin..end, without end, of one row of a tile.
void setBits(MaskBits& bits, int y, int begin, int end);

} // namespace pixtally
