#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <vector>

namespace pixtally::bench {

inline double wallMs(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double quantile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

// After one run to warm up: the median of 15 runs, or of as many as fit in half a second, but at least 3.
inline double medianMs(const std::function<double()>& timedRun) {
    timedRun();
    std::vector<double> times;
    for (double spent = 0; times.size() < 3 || (times.size() < 15 && spent < 500);)
        spent += wallMs([&] { times.push_back(timedRun()); });
    return quantile(times, 0.5);
}

inline double medianWallMs(const std::function<void()>& work) {
    return medianMs([&] { return wallMs(work); });
}

} // namespace pixtally::bench
