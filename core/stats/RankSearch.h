#pragma once

#include "core/stats/BinKeys.h"

#include <functional>

namespace pixtally {

// Finds the exact median and percentiles by narrowing, histogram after histogram, the keys that they can have.
class RankSearch {
public:
    // There are count samples, at least one, all within keys.
    RankSearch(std::uint64_t count, std::vector<double> percentiles, KeyRange keys);

    // Both take a histogram of all samples, and come before any other narrowing.
    void start(const Histogram& counts, const BinKeys& bins);
    void start(const Histogram& counts, const KeyWindow& window);

    // The histograms that are needed next; none once everything is found. Few samples get histograms of few
    // slots, which are quicker to read back but may take more passes. fewestPasses asks for the most slots.
    std::vector<KeyWindow> windows(bool fewestPasses = false) const;
    void narrow(const Histogram& counts, const KeyWindow& window);

    const std::vector<double>& percentiles() const { return m_percentiles; }
    // For 50 or one of percentiles(), once everything is found.
    double percentile(double percent, SampleType type) const;

private:
    struct Target {
        std::uint64_t rank;       // Among all samples, from 0.
        KeyRange keys;            // Where it is known to be.
        std::uint64_t rankWithin; // Among the samples within keys.
    };

    static void locate(std::span<Target> targets, const Histogram& counts, const std::function<KeyRange(int)>& slot);

    std::uint64_t m_count;
    std::vector<double> m_percentiles;
    std::vector<Target> m_targets; // By rank.
};

// As RankSearch finds it. There is at least one sample.
double percentileOfSorted(std::span<const double> sorted, double percent);

} // namespace pixtally
