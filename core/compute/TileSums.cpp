#include "core/compute/TileSums.h"

#include <cmath>

namespace pixtally {

Summary summaryOf(const kernel::Summary& sums, const SampleRules& rules, double unit) {
    if (sums.count == 0)
        return {};
    Summary summary{.count = sums.count, .min = valueOf(rules.type, sums.min), .max = valueOf(rules.type, sums.max)};
    if (rules.saturation && summary.max >= *rules.saturation)
        summary.saturated = summary.min >= *rules.saturation ? sums.count : sums.saturated;
    std::array<long double, 4> powers{};
    double centre = summary.min;
    if (isInteger(rules.type) && isNarrow(rules.type)) {
        // The higher powers come from the counts of the values.
        centre = valueOf(rules.type, 0);
        powers = {static_cast<long double>(sums.sums[0]), static_cast<long double>(sums.sums[1])};
    } else if (summary.min < summary.max) {
        centre = valueOf(rules.type, sums.centre);
        long double factor = 1;
        for (std::size_t i = 0; i < powers.size(); ++i) {
            factor /= unit;
            powers[i] = std::bit_cast<double>(sums.sums[i]) * factor;
        }
    }
    summary.setMoments(centre, powers);
    // A tile's sum of whole distances stays below 2^48, so doubles add it exactly.
    if (isInteger(rules.type))
        summary.integerSum = static_cast<std::int64_t>(summary.sum);
    return summary;
}

std::optional<ScanBatch::Centring> betterCentring(const Summary& summary, SampleType type, double unit) {
    if (summary.min == summary.max || (isInteger(type) && isNarrow(type)))
        return std::nullopt;
    const long double spread = static_cast<long double>(summary.max) - summary.min;
    const bool fits = spread * unit > 1e-60L && spread * unit < 1e60L;
    if (fits && summary.offset * summary.offset <= 36 * summary.m2 / summary.count)
        return std::nullopt;
    const long double mean = std::isfinite(summary.offset) ? summary.centre + summary.offset : summary.min;
    const auto centre = static_cast<double>(std::clamp<long double>(mean, summary.min, summary.max));
    return ScanBatch::Centring{nearestKey(type, centre),
                               fits ? unit : std::ldexp(1.0, -std::clamp(std::ilogb(spread), -1000, 1000))};
}

} // namespace pixtally
