#include "core/stats/Pairs.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

std::optional<double> ifFinite(long double value) {
    return std::isfinite(value) ? std::optional(static_cast<double>(value)) : std::nullopt;
}

} // namespace

void PairSums::merge(const PairSums& other) {
    if (count == 0)
        *this = other;
    else if (other.count > 0) {
        const long double share = static_cast<long double>(other.count) / (count + other.count);
        std::array<long double, 2> step{};
        for (int side = 0; side < 2; ++side) {
            step[side] =
                (static_cast<long double>(other.centre[side]) - centre[side]) + (other.offset[side] - offset[side]);
            offset[side] += step[side] * share;
            squares[side] += other.squares[side] + step[side] * step[side] * count * share;
            whereOtherIsAbove[side] += other.whereOtherIsAbove[side];
        }
        product += other.product + step[0] * step[1] * count * share;
        count += other.count;
    }
}

std::optional<double> PairSums::pearson() const {
    const std::optional<double> quotient = ifFinite(product / std::sqrt(squares[0] * squares[1]));
    return quotient ? std::optional(std::clamp(*quotient, -1.0, 1.0)) : std::nullopt;
}

std::optional<double> PairSums::slope() const {
    return ifFinite(product / squares[0]);
}

std::optional<double> PairSums::intercept() const {
    return ifFinite(centre[1] + offset[1] - product / squares[0] * (centre[0] + offset[0]));
}

std::optional<double> PairSums::manders(int side) const {
    return ifFinite(whereOtherIsAbove[side] / ((centre[side] + offset[side]) * count));
}

} // namespace pixtally
