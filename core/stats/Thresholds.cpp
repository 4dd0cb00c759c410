#include "core/stats/Thresholds.h"

#include <algorithm>

namespace pixtally {

std::optional<int> otsuBin(const Histogram& histogram) {
    const int size = static_cast<int>(histogram.counts.size());
    long double count = 0;
    long double sum = 0;
    for (int i = 0; i < size; ++i) {
        count += histogram.counts[i];
        sum += static_cast<long double>(histogram.counts[i]) * i;
    }
    std::optional<int> best;
    long double bestVariance = 0;
    long double lowerCount = 0;
    long double lowerSum = 0;
    for (int i = 0, previous = 0; i < size; ++i) {
        if (histogram.counts[i] == 0)
            continue;
        if (lowerCount > 0) {
            const long double distance = (sum - lowerSum) / (count - lowerCount) - lowerSum / lowerCount;
            const long double variance = lowerCount * (count - lowerCount) * distance * distance;
            if (variance > bestVariance) {
                bestVariance = variance;
                best = histogram.first + previous;
            }
        }
        lowerCount += histogram.counts[i];
        lowerSum += static_cast<long double>(histogram.counts[i]) * i;
        previous = i;
    }
    return best;
}

std::optional<int> otsuSplit(const Histogram& histogram) {
    const std::optional<int> lower = otsuBin(histogram);
    if (!lower)
        return std::nullopt;
    int upper = *lower + 1;
    while (histogram.at(upper) == 0)
        ++upper;
    return histogram.first + (*lower + 1 + upper - 2 * histogram.first) / 2;
}

// The bin that lies furthest below the line from the peak to the end of the longer tail.
std::optional<int> triangleBin(const Histogram& histogram) {
    const std::vector<std::uint64_t>& counts = histogram.counts;
    if (counts.size() < 2)
        return std::nullopt;
    const auto peak = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    const int last = static_cast<int>(counts.size()) - 1;
    const bool isTailAbove = peak < last - peak;
    const int width = isTailAbove ? last - peak : peak;
    const auto binAt = [&](int step) { return isTailAbove ? last - step : step; };
    const auto depthAt = [&](int step) {
        return static_cast<long double>(counts[peak]) * step - static_cast<long double>(width) * counts[binAt(step)];
    };
    int deepest = 0;
    for (int step = 1; step < width; ++step) {
        if (depthAt(step) > depthAt(deepest))
            deepest = step;
    }
    return histogram.first + binAt(deepest);
}

} // namespace pixtally
