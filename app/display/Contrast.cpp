#include "app/display/Contrast.h"

#include <cmath>

namespace pixtally {

void ContrastFinder::add(double value) {
    if (std::isfinite(value) && value != m_nodata)
        m_values.push_back(value);
}

void ContrastFinder::addPlane(const Plane& plane) {
    // Odd steps visit all four colours of a mosaic.
    const int stepX = plane.size().width / 200 | 1;
    const int stepY = plane.size().height / 200 | 1;
    for (int y = 0; y < plane.size().height; y += stepY) {
        for (int x = 0; x < plane.size().width; x += stepX)
            add(plane.value(x, y));
    }
}

void ContrastFinder::addSomeTiles(Size size, SampleType type, const TileReader& read, const Progress& progress) {
    constexpr int step = 5;
    const TileGrid grid(size);
    std::vector<PixelRect> gaps;
    const auto addTile = [&](int tile, const std::byte* samples) {
        const PixelRect rect = grid.tileRect(tile);
        if (std::ranges::any_of(gaps, [&](PixelRect gap) { return !overlap(gap, rect).isEmpty(); }))
            return;
        for (int y = 0; y < rect.height; y += step) {
            for (int x = 0; x < rect.width; x += step)
                add(valueInTile(samples, type, x, y));
        }
    };
    read(spreadTiles(grid, 4),
         {addTile, progress, [&](const Error& gap) { gaps.push_back(*gap.place()); }, Urgency::First});
}

ValueRange ContrastFinder::contrast() {
    if (m_values.empty())
        return {0, 1};
    const auto ranked = [&](std::size_t rank) {
        std::ranges::nth_element(m_values, m_values.begin() + static_cast<std::ptrdiff_t>(rank));
        return m_values[rank];
    };
    for (const std::size_t clipped : {m_values.size() / 1000, std::size_t{0}}) {
        if (const ValueRange range{ranked(clipped), ranked(m_values.size() - 1 - clipped)}; range.low < range.high)
            return range;
    }
    return m_values[0] > 0 ? ValueRange{0, m_values[0] * 1.5} : ValueRange{m_values[0], 1};
}

} // namespace pixtally
