#pragma once

#include <algorithm>
#include <cstdint>

namespace pixtally {

inline constexpr int tileSide = 256;
inline constexpr int tilePixels = tileSide * tileSide;
inline constexpr int maxImageSide = 1 << 20;

struct Size {
    int width = 0;
    int height = 0;

    std::int64_t area() const { return std::int64_t{width} * height; }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height; }
    bool operator==(const Size&) const = default;
};

// Whole pixels: x..x+width, y..y+height.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }
    int bottom() const { return y + height; }
    Size size() const { return {width, height}; }
    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool contains(int column, int row) const { return size().contains(column - x, row - y); }
    PixelRect grownBy(int across, int down) const {
        return {x - across, y - down, width + 2 * across, height + 2 * down};
    }
    bool operator==(const PixelRect&) const = default;
};

inline PixelRect wholeRect(Size size) {
    return {0, 0, size.width, size.height};
}

// PixelRect() if they share no pixel.
inline PixelRect overlap(PixelRect a, PixelRect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const PixelRect shared{x, y, std::min(a.right(), b.right()) - x, std::min(a.bottom(), b.bottom()) - y};
    return shared.isEmpty() ? PixelRect() : shared;
}

// How planes and masks are cut into tiles, which are numbered row by row.
class TileGrid {
public:
    explicit TileGrid(Size size = {}) : m_size(size) {}

    Size size() const { return m_size; }
    int columns() const { return (m_size.width + tileSide - 1) / tileSide; }
    int rows() const { return (m_size.height + tileSide - 1) / tileSide; }
    int tileCount() const { return columns() * rows(); }
    int tileAt(int x, int y) const { return y / tileSide * columns() + x / tileSide; }

    // The part of the image that a tile holds; smaller than a tile at the right and bottom edges.
    PixelRect tileRect(int tile) const {
        const int x = tile % columns() * tileSide;
        const int y = tile / columns() * tileSide;
        return {x, y, std::min(tileSide, m_size.width - x), std::min(tileSide, m_size.height - y)};
    }

private:
    Size m_size;
};

} // namespace pixtally
