#pragma once

#include "core/stats/Bins.h"

#include <array>
#include <memory>

namespace pixtally {

inline constexpr int maxJointBins = 1024;

// The moments of two channels, A and B, over the pixels where neither is excluded.
struct PairSums {
    std::uint64_t count = 0;
    // As in Summary, a mean is centre + offset.
    std::array<double, 2> centre{};
    std::array<long double, 2> offset{};
    std::array<long double, 2> squares{}; // Of the distances from the mean, as is the product.
    long double product = 0;
    std::array<long double, 2> whereOtherIsAbove{}; // The sum of the values where the other is above its threshold.

    void merge(const PairSums& other);

    // Each is missing where it would divide by zero.
    std::optional<double> pearson() const;
    // Of the least-squares line of B on A.
    std::optional<double> slope() const;
    std::optional<double> intercept() const;
    std::optional<double> manders(int side) const;
};

// The figures of two channels under one region.
struct PairResult {
    PairSums sums;
    std::array<std::optional<double>, 2> thresholds; // Missing where those of a pool's frames differ.
    Histogram cells;                                 // By A's bin times B's bin count, plus B's bin.
};

using PairResultPtr = std::shared_ptr<const PairResult>;

} // namespace pixtally
