#include "app/chart/Scale.h"

#include "app/text/NumberText.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

QString tickLabel(double value, double step, bool compact) {
    if (compact && std::abs(value) < 1e15) {
        for (const auto& [unit, suffix] : {std::pair{1e12, 'T'}, {1e9, 'G'}, {1e6, 'M'}, {1e3, 'k'}}) {
            if (std::abs(value) >= unit)
                return numberTextForStep(value / unit, step / unit) + QLatin1Char(suffix);
        }
    }
    return numberTextForStep(value, step);
}

} // namespace

double roundStep(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= value)
            return factor * decade;
    }
    return 10 * decade;
}

double Scale::positionOf(double value) const {
    if (logarithmic)
        return value > 0 ? std::log(value / range.low) / std::log(range.high / range.low) : 0;
    return (value / 2 - range.low / 2) / (range.high / 2 - range.low / 2); // Halves cannot overflow.
}

double Scale::valueAt(double position) const {
    return logarithmic ? range.low * std::pow(range.high / range.low, position)
                       : std::lerp(range.low, range.high, position);
}

std::vector<Tick> Scale::ticks(int most, bool compact) const {
    most = std::max(most, 2);
    std::vector<Tick> result;
    if (logarithmic && range.high >= 20 * range.low) { // A narrower one may hold no power of ten.
        const int first = static_cast<int>(std::ceil(std::log10(range.low)));
        const int last = static_cast<int>(std::floor(std::log10(range.high) + 1e-9));
        for (int power = first; power <= last; power += (last - first) / most + 1) {
            const double value = std::pow(10.0, power);
            result.push_back({positionOf(value), tickLabel(value, value, compact)});
        }
        return result;
    }
    const double leastStep = wholeNumbers || !categories.isEmpty() ? 1 : 0;
    const double step = std::max(roundStep(range.high / most - range.low / most), leastStep);
    const double first = std::ceil(range.low / step - 1e-9);
    for (int i = 0; i <= most; ++i) {
        const double value = (first + i) * step;
        const double position = positionOf(value);
        const QString label =
            categories.isEmpty() ? tickLabel(value, step, compact) : categories.value(std::lround(value));
        if (position <= 1 + 1e-9 && (result.empty() || position > result.back().position))
            result.push_back({std::clamp(position, 0.0, 1.0), label});
    }
    return result;
}

} // namespace pixtally
