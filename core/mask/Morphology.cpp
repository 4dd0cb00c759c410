#include "core/mask/Morphology.h"

#include "core/mask/BitGrid.h"

#include <cmath>

namespace pixtally {
namespace {

using RowValues = std::array<int, tileSide>;

bool anyTileNear(const Mask& mask, PixelRect rect, int distance) {
    const int right = std::min(rect.x + rect.width + distance, mask.size().width);
    const int bottom = std::min(rect.y + rect.height + distance, mask.size().height);
    for (int y = std::max(rect.y - distance, 0) / tileSide * tileSide; y < bottom; y += tileSide) {
        for (int x = std::max(rect.x - distance, 0) / tileSide * tileSide; x < right; x += tileSide) {
            if (mask.tile(mask.grid().tileAt(x, y)) != nullptr)
                return true;
        }
    }
    return false;
}

// For each column of a tile, the distance along the row to the nearest run, up to far.
RowValues gapsTo(const std::vector<Span>& runs, int left, int far) {
    RowValues gaps;
    gaps.fill(far);
    auto next = runs.begin();
    for (int i = 0; i < tileSide; ++i) {
        while (next != runs.end() && next->end <= left + i)
            ++next;
        if (next != runs.end())
            gaps[i] = std::clamp(next->begin - left - i, 0, far);
        if (next != runs.begin())
            gaps[i] = std::min(gaps[i], left + i + 1 - std::prev(next)->end);
    }
    return gaps;
}

// A set pixel a gap away along the row covers reachByGap[gap] rows above and below. One sweep down and one up carry
// that cover along each column, so the cost does not grow with the square of the distance.
MaskBits grownTile(const BitGrid& grid, Size size, PixelRect rect, const std::vector<int>& reachByGap) {
    const int distance = static_cast<int>(reachByGap.size()) - 2;
    const int top = std::max(rect.y - distance, 0);
    const int bottom = std::min(rect.y + rect.height + distance, size.height);
    MaskBits bits{};
    std::vector<Span> runs;
    for (const int step : {1, -1}) {
        RowValues cover;
        cover.fill(-1);
        const int end = step > 0 ? rect.y + rect.height : rect.y - 1;
        for (int y = step > 0 ? top : bottom - 1; y != end; y += step) {
            runs.clear();
            grid.appendRuns(runs, y, std::max(rect.x - distance, 0),
                            std::min(rect.x + rect.width + distance, size.width));
            const RowValues gaps = gapsTo(runs, rect.x, distance + 1);
            for (int i = 0; i < tileSide; ++i)
                cover[i] = std::max(cover[i] - 1, reachByGap[gaps[i]]);
            if (y < rect.y || y >= rect.y + rect.height)
                continue;
            for (int i = 0; i < tileSide; ++i)
                bits[(y - rect.y) * maskWordsPerRow + i / 64] |= std::uint64_t{cover[i] >= 0} << (i % 64);
        }
    }
    return bits;
}

// Bit i of the result is bit 2i or bit 2i + 1 of the word.
std::uint64_t pairsMerged(std::uint64_t word) {
    return evenBits(word | word >> 1);
}

} // namespace

Mask grown(const Mask& mask, int distance, const Progress& progress) {
    std::vector<int> reachByGap(distance + 2, -1);
    for (int gap = 0; gap <= distance; ++gap)
        reachByGap[gap] = static_cast<int>(std::sqrt(double(distance - gap) * (distance + gap)));
    const BitGrid grid(mask);
    Mask result = mask;
    for (int index = 0; index < mask.grid().tileCount(); ++index) {
        const PixelRect rect = mask.grid().tileRect(index);
        if (mask.tile(index) == Mask::fullTile() || !anyTileNear(mask, rect, distance))
            continue;
        reportProgress(progress, static_cast<double>(index) / mask.grid().tileCount());
        result.setTile(index, grownTile(grid, mask.size(), rect, reachByGap));
    }
    return result;
}

Mask shrunk(const Mask& mask, int distance, const Progress& progress) {
    return grown(mask.inverted(), distance, progress).inverted();
}

Mask connectedPart(const Mask& mask, int x, int y) {
    if (!mask.contains(x, y))
        return Mask(mask.size());
    const Size size = mask.size();
    BitGrid unreached(mask);
    std::vector<Span> frontier;
    const auto take = [&](int seedX, int row) {
        frontier.push_back({row, unreached.runBegin(seedX, row), unreached.find(false, row, seedX, size.width)});
        unreached.clear(frontier.back());
    };
    take(x, y);
    while (!frontier.empty()) {
        const Span run = frontier.back();
        frontier.pop_back();
        const int limit = std::min(run.end + 1, size.width);
        for (const int row : {run.y - 1, run.y + 1}) {
            if (row < 0 || row >= size.height)
                continue;
            for (int at = std::max(run.begin - 1, 0); (at = unreached.find(true, row, at, limit)) < limit;)
                take(at, row);
        }
    }
    Mask reached = mask;
    reached.combine(unreached.toMask(), MaskOp::Subtract);
    return reached;
}

Mask translated(const Mask& mask, int dx, int dy) {
    const PixelRect bounds = mask.bounds();
    const BitGrid grid(mask);
    Mask result(mask.size());
    std::vector<Span> runs;
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
        grid.appendRuns(runs, y, bounds.x, bounds.x + bounds.width);
        // A band of tiles at a time, as a speckled mask has far more bytes of runs than of bits.
        if ((y + dy + 1) % tileSide != 0 && y + 1 < bounds.y + bounds.height)
            continue;
        for (Span& run : runs)
            run = {run.y + dy, run.begin + dx, run.end + dx};
        result.combine(Mask::fromSpans(mask.size(), runs), MaskOp::Add);
        runs.clear();
    }
    return result;
}

Mask halved(const Mask& mask) {
    Mask result({(mask.size().width + 1) / 2, (mask.size().height + 1) / 2});
    for (int index = 0; index < result.grid().tileCount(); ++index) {
        const PixelRect rect = result.grid().tileRect(index);
        MaskBits bits{};
        bool any = false;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const int x = 2 * rect.x + quarter % 2 * tileSide;
            const int y = 2 * rect.y + quarter / 2 * tileSide;
            const MaskTile* source = mask.size().contains(x, y) ? mask.tile(mask.grid().tileAt(x, y)) : nullptr;
            if (source == nullptr)
                continue;
            any = true;
            for (int word = 0; word < static_cast<int>(bits.size()); ++word) {
                const int row = quarter / 2 * tileSide / 2 + word / maskWordsPerRow / 2;
                const int half = quarter % 2 * maskWordsPerRow + word % maskWordsPerRow;
                bits[row * maskWordsPerRow + half / 2] |= pairsMerged(source->bits[word]) << (half % 2 * 32);
            }
        }
        if (any)
            result.setTile(index, bits);
    }
    return result;
}

} // namespace pixtally
