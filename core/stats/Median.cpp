#include "core/stats/Median.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pixtally {
namespace {

// Moves those that pass to the front, in their order, without a branch that depends on them.
template <typename Test>
std::span<double> keptWhere(std::span<double> values, const Test& passes) {
    std::size_t kept = 0;
    for (const double value : values) {
        values[kept] = value;
        kept += passes(value) ? 1 : 0;
    }
    return values.first(kept);
}

} // namespace

// A selection that only counts and copies. On noise, the branches of std::nth_element cannot be predicted.
double medianOf(std::span<double> values) {
    const bool isEven = values.size() % 2 == 0;
    std::size_t rank = values.size() / 2; // Of the upper middle one.
    double below = -HUGE_VAL;             // The highest value that has been left out on the low side, if it matters.
    const auto finish = [&](double lower, double upper) {
        return isEven ? static_cast<double>((static_cast<long double>(lower) + upper) / 2) : upper;
    };
    for (auto rounds = 2 * std::bit_width(values.size()); rounds > 0; --rounds) {
        const double first = values.front();
        const double middle = values[values.size() / 2];
        const double pivot = std::clamp(values[values.size() / 4], std::min(first, middle), std::max(first, middle));
        std::size_t lower = 0;
        std::size_t higher = 0;
        for (const double value : values) {
            lower += value < pivot ? 1 : 0;
            higher += value > pivot ? 1 : 0;
        }
        const auto isLower = [pivot](double value) { return value < pivot; };
        if (rank < lower) {
            values = keptWhere(values, isLower);
        } else if (rank >= values.size() - higher) {
            rank -= values.size() - higher;
            below = pivot;
            values = keptWhere(values, [pivot](double value) { return value > pivot; });
        } else {
            return finish(rank > lower || !isEven ? pivot
                          : lower > 0             ? std::ranges::max(keptWhere(values, isLower))
                                                  : below,
                          pivot);
        }
    }
    std::nth_element(values.begin(), values.begin() + rank, values.end());
    return finish(rank > 0 ? std::ranges::max(values.first(rank)) : below, values[rank]);
}

} // namespace pixtally
