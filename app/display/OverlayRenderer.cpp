#include "app/display/OverlayRenderer.h"

#include "core/mask/Morphology.h"
#include "core/mask/Resample.h"

#include <bit>
#include <cmath>
#include <span>
#include <utility>

namespace pixtally {
namespace {

// The screen columns begin..end, which show one column of tiles.
struct Run {
    int begin;
    int end;
    int tileColumn;
};

std::vector<Run> runsOf(std::span<const int> columns) {
    std::vector<Run> runs;
    for (int i = 0; i < static_cast<int>(columns.size()); ++i) {
        if (runs.empty() || runs.back().tileColumn != columns[i] / tileSide)
            runs.push_back({i, i, columns[i] / tileSide});
        ++runs.back().end;
    }
    return runs;
}

// One byte for each screen pixel of a row, and one more at each end that repeats its neighbour.
struct Coverage {
    std::vector<std::uint8_t> inside;
    bool any = false;
};

void cover(Coverage& coverage, const Mask& mask, int y, std::span<const int> columns, const std::vector<Run>& runs) {
    coverage.inside.assign(columns.size() + 2, 0);
    coverage.any = false;
    std::uint8_t* inside = coverage.inside.data() + 1;
    for (const Run& run : runs) {
        const MaskTile* tile = mask.tile(y / tileSide * mask.grid().columns() + run.tileColumn);
        if (tile == nullptr)
            continue;
        coverage.any = true;
        if (tile == Mask::fullTile()) {
            std::fill(inside + run.begin, inside + run.end, 1);
            continue;
        }
        const std::uint64_t* words = &tile->bits[y % tileSide * maskWordsPerRow];
        for (int i = run.begin; i < run.end; ++i) {
            const unsigned x = static_cast<unsigned>(columns[i]) % tileSide;
            inside[i] = words[x / 64] >> (x % 64) & 1U;
        }
    }
    inside[-1] = inside[0];
    inside[columns.size()] = inside[columns.size() - 1];
}

// Branch-free, so that it is vectorised.
void blendRow(QRgb* __restrict line, int width, const std::uint8_t* above, const std::uint8_t* here,
              const std::uint8_t* below, OverlayStyle style) {
    const QRgb casing = casingFor(style.color);
    for (int i = 0; i < width; ++i) {
        const int inside = -here[i + 1];
        const int interior = here[i] & here[i + 2] & above[i + 1] & below[i + 1];
        const int touches = here[i] | here[i + 2] | above[i + 1] | below[i + 1];
        const std::uint32_t alpha = (inside & (style.edgeAlpha + (-interior & (style.fillAlpha - style.edgeAlpha)))) |
                                    (~inside & -touches & style.casingAlpha);
        const QRgb color = (inside & style.color) | (~inside & casing);
        line[i] = blended(line[i], color, alpha);
    }
}

// The screen pixels that show begin..end, and one more on each side for finding edges.
std::pair<int, int> showing(const std::vector<int>& shown, int begin, int end) {
    const auto first = static_cast<int>(std::ranges::lower_bound(shown, begin) - shown.begin());
    const auto last = static_cast<int>(std::ranges::lower_bound(shown, end) - shown.begin());
    return first == last ? std::pair(0, 0) : std::pair(std::max(first - 1, 0), std::min<int>(last + 1, shown.size()));
}

} // namespace

PixelMarks makeMarks(Mask mask, OverlayStyle style) {
    PixelMarks marks{{std::move(mask)}, style};
    while (std::max(marks.levels.back().size().width, marks.levels.back().size().height) > 64)
        marks.levels.push_back(halved(marks.levels.back()));
    return marks;
}

void paintMask(QImage& image, const Sampling& sampling, const Mask& mask, PixelRect bounds, const OverlayStyle& style) {
    const auto [left, right] = showing(sampling.columns, bounds.x, bounds.x + bounds.width);
    const auto [top, bottom] = showing(sampling.rows, bounds.y, bounds.y + bounds.height);
    if (left == right || top == bottom)
        return;
    const std::span<const int> columns(sampling.columns.data() + left, right - left);
    const std::vector<Run> runs = runsOf(columns);
    Coverage here;
    cover(here, mask, sampling.rows[top], columns, runs);
    Coverage above = here;
    Coverage below;
    for (int row = top; row < bottom; ++row) {
        if (row + 1 < bottom && sampling.rows[row + 1] != sampling.rows[row])
            cover(below, mask, sampling.rows[row + 1], columns, runs);
        else
            below = here;
        if (above.any || here.any || below.any) {
            blendRow(reinterpret_cast<QRgb*>(image.scanLine(row)) + left, right - left, above.inside.data(),
                     here.inside.data(), below.inside.data(), style);
        }
        std::swap(above, here);
        std::swap(here, below);
    }
}

std::vector<QLine> outlineOf(const Sampling& sampling, const Mask& mask, PixelRect bounds) {
    const auto [left, right] = showing(sampling.columns, bounds.x, bounds.x + bounds.width);
    const auto [top, bottom] = showing(sampling.rows, bounds.y, bounds.y + bounds.height);
    std::vector<QLine> lines;
    if (left == right || top == bottom)
        return lines;
    const std::span<const int> columns(sampling.columns.data() + left, right - left);
    const std::vector<Run> runs = runsOf(columns);
    const int width = right - left;
    std::vector<int> lineTops(width, -1); // Of the line that is growing down each column's left side.
    Coverage above;
    Coverage here;
    cover(above, mask, sampling.rows[top], columns, runs);
    for (int row = top; row <= bottom; ++row) {
        cover(here, mask, sampling.rows[std::min(row, bottom - 1)], columns, runs);
        for (int i = 0, lineLeft = -1; i <= width; ++i) {
            const bool hasTopEdge = i < width && here.inside[i + 1] != above.inside[i + 1];
            if (hasTopEdge && lineLeft < 0)
                lineLeft = i;
            else if (!hasTopEdge && lineLeft >= 0)
                lines.emplace_back(left + std::exchange(lineLeft, -1), row, left + i, row);
        }
        for (int i = 0; i < width; ++i) {
            const bool hasLeftEdge = row < bottom && here.inside[i + 1] != here.inside[i];
            if (hasLeftEdge && lineTops[i] < 0)
                lineTops[i] = row;
            else if (!hasLeftEdge && lineTops[i] >= 0)
                lines.emplace_back(left + i, std::exchange(lineTops[i], -1), left + i, row);
        }
        std::swap(above, here);
    }
    return lines;
}

void paintThinParts(QImage& image, const Sampling& sampling, const Mask& mask, QRgb color) {
    constexpr std::int64_t mostPixels = 1 << 20; // Beyond that a mask shows anyway, and this would take long.
    if (sampling.scale >= 1 || mask.count() > mostPixels)
        return;
    const auto reach = static_cast<int>(std::ceil(1 / sampling.scale));
    // The screen pixel that shows the next image pixel from this one on, or -1.
    const auto onScreen = [reach](const std::vector<int>& shown, int pixel) {
        const auto next = std::ranges::lower_bound(shown, pixel);
        return next == shown.end() || *next - pixel >= reach ? -1 : static_cast<int>(next - shown.begin());
    };
    for (const int index : mask.usedTiles()) {
        const MaskTile& tile = *mask.tile(index);
        const PixelRect rect = mask.grid().tileRect(index);
        for (int y = 0; y < rect.height && (tile.count <= tilePixels / 16 || reach > tileSide / 4); ++y) {
            for (int word = 0; word < maskWordsPerRow; ++word) {
                std::uint64_t bits = tile.bits[y * maskWordsPerRow + word];
                for (const int row = bits != 0 ? onScreen(sampling.rows, rect.y + y) : -1; row >= 0 && bits != 0;
                     bits &= bits - 1) {
                    if (const int column = onScreen(sampling.columns, rect.x + 64 * word + std::countr_zero(bits));
                        column >= 0 && !mask.contains(sampling.columns[column], sampling.rows[row]))
                        reinterpret_cast<QRgb*>(image.scanLine(row))[column] = 0xff000000U | color;
                }
            }
        }
    }
}

void paintMarks(QImage& image, const Sampling& sampling, const PixelMarks& marks) {
    const Size own = marks.levels.front().size();
    const double scale = sampling.scale * sampling.image.width / own.width;
    // The first level whose pixels are no smaller than the screen's, so that none is skipped.
    const int level =
        std::clamp(static_cast<int>(std::ceil(-std::log2(scale))), 0, static_cast<int>(marks.levels.size()) - 1);
    Sampling reduced = sampling;
    for (int& x : reduced.columns)
        x = underCentre(x, own.width, sampling.image.width) >> level;
    for (int& y : reduced.rows)
        y = underCentre(y, own.height, sampling.image.height) >> level;
    const Mask& mask = marks.levels[level];
    paintMask(image, reduced, mask, {0, 0, mask.size().width, mask.size().height}, marks.style);
}

} // namespace pixtally
