#include "core/stats/Robust.h"

#include "core/stats/Median.h"

#include <algorithm>
#include <cmath>

namespace pixtally {

std::optional<ValueRange> nextClipping(const Statistics& figures, ValueRange before) {
    if (figures.count == 0)
        return std::nullopt;
    const double reach = 3 * *figures.stddev;
    const ValueRange kept{std::max(*figures.median - reach, before.low),
                          std::min(*figures.median + reach, before.high)};
    return kept.low > *figures.min || kept.high < *figures.max ? std::optional(kept) : std::nullopt;
}

Clipped clippedFigures(const Statistics& figures) {
    return {figures.count, figures.mean, figures.median, figures.stddev};
}

Clipped clippedOfValues(const Tally& tally, const SampleRules& rules, Statistics figures) {
    Tally kept{.counts = tally.counts};
    std::optional<ValueRange> range = ValueRange{-HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < mostClippingRounds; ++round) {
        range = nextClipping(figures, *range);
        if (!range)
            break;
        const KeyRange keys = keysIn(rules.type, *range).value_or(KeyRange{1, 0});
        for (Key key = kept.counts.first; key < static_cast<Key>(kept.counts.end()); ++key) {
            if (key < keys.low || key > keys.high)
                kept.counts.counts[key - kept.counts.first] = 0;
        }
        kept.counts.trim();
        figures = resultOfValues(kept, rules, nullptr, {}).statistics;
    }
    return clippedFigures(figures);
}

double madOfValues(const Tally& tally, const SampleRules& rules, const Statistics& figures) {
    std::vector<std::pair<double, std::uint64_t>> distances;
    for (int key = tally.counts.first; key < tally.counts.end(); ++key) {
        const bool isNodata = rules.nodata && Key(key) >= rules.nodata->low && Key(key) <= rules.nodata->high;
        if (tally.counts.at(key) > 0 && !isNodata && std::isfinite(valueOf(rules.type, key)))
            distances.emplace_back(std::abs(valueOf(rules.type, key) - *figures.median), tally.counts.at(key));
    }
    std::ranges::stable_sort(distances);
    const auto ranked = [&](std::uint64_t rank) {
        auto entry = distances.begin();
        for (; rank >= entry->second; ++entry)
            rank -= entry->second;
        return entry->first;
    };
    return (ranked((figures.count - 1) / 2) + ranked(figures.count / 2)) / 2;
}

Clipped clippedOfSamples(std::span<const double> sorted, const SampleRules& rules, Statistics figures) {
    std::optional<ValueRange> range = ValueRange{-HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < mostClippingRounds; ++round) {
        range = nextClipping(figures, *range);
        if (!range)
            break;
        sorted = {std::ranges::lower_bound(sorted, range->low), std::ranges::upper_bound(sorted, range->high)};
        figures = figuresOfSamples(sorted, rules, {});
    }
    return clippedFigures(figures);
}

double madOfSamples(std::span<const double> sorted, double median) {
    std::vector<double> distances(sorted.size());
    std::ranges::transform(sorted, distances.begin(), [median](double value) { return std::abs(value - median); });
    return medianOf(distances);
}

} // namespace pixtally
