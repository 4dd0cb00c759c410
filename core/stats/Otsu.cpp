#include "core/stats/Otsu.h"

namespace pixtally {

std::optional<int> otsuSplit(const Histogram& histogram) {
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
                best = histogram.first + (previous + 1 + i) / 2;
            }
        }
        lowerCount += histogram.counts[i];
        lowerSum += static_cast<long double>(histogram.counts[i]) * i;
        previous = i;
    }
    return best;
}

} // namespace pixtally
