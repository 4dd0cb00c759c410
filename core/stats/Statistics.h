#pragma once

#include "core/stats/Bins.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace pixtally {

__extension__ using Int128 = __int128;

// Of the samples that sigma clipping keeps.
struct Clipped {
    std::uint64_t count = 0;
    std::optional<double> mean;
    std::optional<double> median;
    std::optional<double> stddev;
};

struct PixelPlace {
    int y = 0;
    int x = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that the compiler compares with for a pointer.
    auto operator<=>(const PixelPlace&) const = default; // In row order.
};

// The figures of one channel under one region. A figure that does not exist for these samples is missing.
struct Statistics {
    std::uint64_t count = 0;
    std::uint64_t excluded = 0;
    std::optional<double> min;
    std::optional<double> max;
    std::optional<double> mean;
    std::optional<double> stddev;
    std::optional<double> stddevSample;
    std::optional<double> sum;
    std::optional<Int128> integerSum; // For integer samples: the sum without rounding.
    std::optional<double> median;
    std::optional<double> mode;
    std::optional<double> skewness;
    std::optional<double> kurtosis;
    std::optional<std::uint64_t> saturated; // Missing for floats without a saturation level.
    std::uint64_t below = 0;
    std::uint64_t above = 0;
    std::vector<std::optional<double>> percentiles; // In the order asked for.
    // These are there only if the settings add a column that needs them.
    std::optional<double> variance;
    std::optional<double> mad;
    std::optional<Clipped> clipped;
    std::optional<PixelPlace> minPlace;
    std::optional<PixelPlace> maxPlace;
    std::optional<double> fraction;
    // False where a live request left out the median, the percentiles or any of those.
    bool complete = true;
};

struct ChannelResult {
    Statistics statistics;
    Histogram histogram;
};

} // namespace pixtally
