#include "app/display/Contrast.h"

#include <cmath>

namespace pixtally {
namespace {

// Of a line through the values by their place, fitted again without those that lie far from it. Nothing if too few
// stay.
std::optional<double> robustSlope(const std::vector<double>& values) {
    const auto count = std::ssize(values);
    const std::ptrdiff_t reach = count / 200; // The neighbours of an outlier go with it.
    std::vector<bool> isKept(values.size(), true);
    const auto meanOf = [&](const auto& term) {
        double sum = 0;
        for (std::ptrdiff_t i = 0; i < count; ++i)
            sum += isKept[i] ? term(static_cast<double>(i), values[i]) : 0;
        return sum / static_cast<double>(std::ranges::count(isKept, true));
    };
    double slope = 0;
    for (int round = 0; round < 5; ++round) {
        const double place = meanOf([](double x, double) { return x; });
        const double level = meanOf([](double, double y) { return y; });
        slope = meanOf([&](double x, double y) { return (x - place) * (y - level); }) /
                meanOf([&](double x, double) { return (x - place) * (x - place); });
        const auto distance = [&](double x, double y) { return y - level - slope * (x - place); };
        const double limit =
            2.5 * std::sqrt(meanOf([&](double x, double y) { return distance(x, y) * distance(x, y); }));
        for (std::ptrdiff_t i = 0; i < count; ++i) {
            if (std::abs(distance(static_cast<double>(i), values[i])) > limit)
                std::fill(isKept.begin() + std::max<std::ptrdiff_t>(i - reach, 0),
                          isKept.begin() + std::min(i + reach + 1, count), false);
        }
        if (std::ranges::count(isKept, true) < std::max<std::ptrdiff_t>(count / 2, 5))
            return std::nullopt;
    }
    return slope;
}

} // namespace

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

ValueRange ContrastFinder::zscale() {
    constexpr double steepening = 4;
    std::vector<double> samples;
    for (std::size_t i = 0; i < m_values.size(); i += m_values.size() / 1000 + 1)
        samples.push_back(m_values[i]);
    std::ranges::sort(samples);
    const std::optional<double> slope = samples.size() >= 5 ? robustSlope(samples) : std::nullopt;
    if (!slope)
        return contrast();
    const double median = samples[samples.size() / 2];
    const double reach = steepening * *slope * static_cast<double>(samples.size()) / 2;
    const ValueRange range{std::max(samples.front(), median - reach), std::min(samples.back(), median + reach)};
    return range.low < range.high ? range : contrast();
}

} // namespace pixtally
