#pragma once

#include "core/stats/Bins.h"
#include "core/stats/Statistics.h"

#include <array>
#include <map>
#include <span>

namespace pixtally {

// The count, extremes and moments of some samples. Long doubles hold the fourth power of any double.
struct Summary {
    std::uint64_t count = 0;
    std::uint64_t saturated = 0;
    double min = 0;
    double max = 0;
    Int128 integerSum = 0; // Of integer samples only.
    long double sum = 0;
    // The mean is centre + offset. They are kept apart so that a spread that is tiny beside the values is not rounded
    // away.
    double centre = 0;
    long double offset = 0;
    // Sums of the powers of (value - mean).
    long double m2 = 0;
    long double m3 = 0;
    long double m4 = 0;

    // Takes the sums of the first to fourth powers of (value - about), once count is set.
    void setMoments(double about, const std::array<long double, 4>& powers);
    void merge(const Summary& other);
    std::optional<ValueRange> extremes() const;
};

// What the kernels find in one tile.
struct TileSums {
    std::uint32_t count = 0;
    std::uint32_t saturated = 0;
    double min = 0;
    double max = 0;
    double centre = 0;
    double unit = 1;
    std::array<double, 4> powers{}; // The sums of the first to fourth powers of (value - centre) * unit.
    int tile = 0;
    bool areIntegers = false;
};

// None of the tiles is empty.
Summary summaryOf(std::span<const TileSums> tiles);

// The sums of each tile in use. Replacing one merges only its neighbourhood again, and nothing is ever subtracted,
// so the total does not depend on the edits that led to it.
class TileSummaries {
public:
    void set(const TileSums& sums);
    // For a tally that is never edited tile by tile: one summary then stands for all.
    void absorb(const Summary& summary) { m_absorbed.merge(summary); }
    Summary total() const;
    // Ascending: the tiles that were set and whose extremes reach into the range.
    std::vector<int> tilesTouching(ValueRange range) const;
    std::size_t bytes() const;

private:
    struct Block {
        std::vector<TileSums> tiles; // Ascending.
        mutable std::optional<Summary> total;
    };

    std::map<int, Block> m_blocks;
    Summary m_absorbed;
};

} // namespace pixtally
