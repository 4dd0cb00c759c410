#include "core/mask/Turn.h"

#include <set>

namespace pixtally {
namespace {

std::uint64_t reversedBits(std::uint64_t bits) {
    std::uint64_t lower = ~std::uint64_t{0};
    for (int step = 32; step > 0; step /= 2) {
        lower ^= lower << step;
        bits = (bits >> step & lower) | (bits & lower) << step;
    }
    return bits;
}

// Exchanges the upper right and lower left quarters of the tile, then those of each quarter, and so on.
MaskBits transposedBits(MaskBits bits) {
    for (int y = 0; y < tileSide; ++y) {
        for (int word = y / 64 + 1; word < maskWordsPerRow; ++word)
            std::swap(bits[y * maskWordsPerRow + word], bits[(word * 64 + y % 64) * maskWordsPerRow + y / 64]);
    }
    std::uint64_t lower = ~std::uint64_t{0};
    for (int step = 32; step > 0; step /= 2) {
        lower ^= lower << step;
        const int below = step * maskWordsPerRow;
        for (int word = 0; word < static_cast<int>(bits.size()); ++word) {
            if ((word & below) != 0)
                continue;
            const std::uint64_t different = (bits[word] >> step ^ bits[word + below]) & lower;
            bits[word] ^= different << step;
            bits[word + below] ^= different;
        }
    }
    return bits;
}

Mask transposed(const Mask& mask) {
    Mask result({mask.size().height, mask.size().width});
    for (const int index : mask.usedTiles()) {
        const PixelRect rect = mask.grid().tileRect(index);
        result.setTile(result.grid().tileAt(rect.y, rect.x), transposedBits(mask.tile(index)->bits));
    }
    return result;
}

// The 64 pixels of row y from x on, where x may lie left of the frame.
std::uint64_t pixelsFrom(const Mask& mask, int x, int y) {
    const auto wordAt = [&](int left) -> std::uint64_t {
        const MaskTile* tile = mask.size().contains(left, y) ? mask.tile(mask.grid().tileAt(left, y)) : nullptr;
        return tile != nullptr ? tile->bits[y % tileSide * maskWordsPerRow + left % tileSide / 64] : 0;
    };
    const int shift = x & 63;
    return shift == 0 ? wordAt(x) : wordAt(x - shift) >> shift | wordAt(x - shift + 64) << (64 - shift);
}

Mask mirrored(const Mask& mask, Turn turn) {
    const Size size = mask.size();
    const auto mirrorX = [&](int x) { return turn.mirrorsX ? size.width - 1 - x : x; };
    const auto mirrorY = [&](int y) { return turn.mirrorsY ? size.height - 1 - y : y; };
    // The mirror image of a tile lies in up to four.
    std::set<int> reached;
    for (const int index : mask.usedTiles()) {
        const PixelRect rect = mask.grid().tileRect(index);
        for (const int y : {rect.y, rect.y + rect.height - 1}) {
            for (const int x : {rect.x, rect.x + rect.width - 1})
                reached.insert(mask.grid().tileAt(mirrorX(x), mirrorY(y)));
        }
    }
    Mask result(size);
    for (const int index : reached) {
        const PixelRect rect = mask.grid().tileRect(index);
        MaskBits bits{};
        for (int word = 0; word < rect.height * maskWordsPerRow; ++word) {
            const int x = rect.x + word % maskWordsPerRow * 64;
            const int y = mirrorY(rect.y + word / maskWordsPerRow);
            bits[word] = turn.mirrorsX ? reversedBits(pixelsFrom(mask, mirrorX(x + 63), y)) : pixelsFrom(mask, x, y);
        }
        result.setTile(index, bits);
    }
    return result;
}

} // namespace

Turn Turn::toSeen(Orientation orientation) {
    // EXIF counts through the four mirrorings twice, the second time with the axes swapped.
    const int index = static_cast<int>(orientation) - 1;
    return {.swapsAxes = index >= 4, .mirrorsX = index % 4 == 1 || index % 4 == 2, .mirrorsY = index % 4 >= 2};
}

Turn Turn::inverse() const {
    return swapsAxes ? Turn{true, mirrorsY, mirrorsX} : *this;
}

Turn Turn::followedBy(Turn next) const {
    return {.swapsAxes = swapsAxes != next.swapsAxes,
            .mirrorsX = (next.swapsAxes ? mirrorsY : mirrorsX) != next.mirrorsX,
            .mirrorsY = (next.swapsAxes ? mirrorsX : mirrorsY) != next.mirrorsY};
}

Size turned(Size size, Turn turn) {
    return turn.swapsAxes ? Size{size.height, size.width} : size;
}

Mask turned(const Mask& mask, Turn turn) {
    Mask result = turn.swapsAxes ? transposed(mask) : mask;
    if (turn.mirrorsX || turn.mirrorsY)
        result = mirrored(result, turn);
    return result;
}

Shape turned(const Shape& shape, Turn turn, Size size) {
    const Size after = turned(size, turn);
    const auto moved = [&](Point point) -> Point {
        if (turn.swapsAxes)
            std::swap(point.x, point.y);
        return {turn.mirrorsX ? after.width - point.x : point.x, turn.mirrorsY ? after.height - point.y : point.y};
    };
    if (const auto* polygon = std::get_if<PolygonShape>(&shape)) {
        PolygonShape result = *polygon;
        for (std::vector<Point>& ring : result.rings)
            std::ranges::transform(ring, ring.begin(), moved);
        return result;
    }
    Box box = boxOf(shape);
    Form form = formOf(shape);
    const Point corner = moved({box.x, box.y});
    if (turn.swapsAxes) {
        std::swap(box.width, box.height);
        std::swap(form.holeWidth, form.holeHeight);
    }
    if (turn.swapsAxes != (turn.mirrorsX != turn.mirrorsY))
        form.angle = 0 - form.angle; // Never -0.
    box.x = turn.mirrorsX ? corner.x - box.width : corner.x;
    box.y = turn.mirrorsY ? corner.y - box.height : corner.y;
    return withForm(fitted(shape, box), form);
}

} // namespace pixtally
