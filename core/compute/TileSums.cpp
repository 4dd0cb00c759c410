#include "core/compute/TileSums.h"

#include <cmath>

namespace pixtally {

TileSums sumsOfTile(int tile, const kernel::Summary& written, const SampleRules& rules, double unit) {
    if (written.count == 0)
        return {.tile = tile};
    TileSums sums{.count = written.count,
                  .min = valueOf(rules.type, written.min),
                  .max = valueOf(rules.type, written.max),
                  .tile = tile,
                  .areIntegers = isInteger(rules.type)};
    if (rules.saturation && sums.max >= *rules.saturation)
        sums.saturated = sums.min >= *rules.saturation ? written.count : written.saturated;
    sums.centre = sums.min;
    if (sums.areIntegers && isNarrow(rules.type)) {
        // The higher powers come from the counts of the values.
        sums.centre = valueOf(rules.type, 0);
        sums.powers = {static_cast<double>(written.sums[0]), static_cast<double>(written.sums[1])};
    } else if (sums.min < sums.max) {
        sums.centre = valueOf(rules.type, written.centre);
        sums.unit = unit;
        sums.powers = std::bit_cast<std::array<double, 4>>(written.sums);
    }
    return sums;
}

std::optional<ScanBatch::Centring> betterCentring(const TileSums& sums, SampleType type) {
    if (sums.min == sums.max || (sums.areIntegers && isNarrow(type)))
        return std::nullopt;
    const double scaledSpread = sums.max * sums.unit - sums.min * sums.unit;
    const bool fits = scaledSpread > 1e-60 && scaledSpread < 1e60;
    // The mean is within six standard deviations of the centre.
    if (fits && 37 * sums.powers[0] * sums.powers[0] <= 36.0 * sums.count * sums.powers[1])
        return std::nullopt;
    const long double offset = static_cast<long double>(sums.powers[0]) / sums.unit / sums.count;
    const long double mean = std::isfinite(offset) ? sums.centre + offset : sums.min;
    const auto centre = static_cast<double>(std::clamp<long double>(mean, sums.min, sums.max));
    const long double spread = static_cast<long double>(sums.max) - sums.min;
    return ScanBatch::Centring{nearestKey(type, centre),
                               fits ? sums.unit : std::ldexp(1.0, -std::clamp(std::ilogb(spread), -1000, 1000))};
}

} // namespace pixtally
