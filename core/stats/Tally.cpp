#include "core/stats/Tally.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace pixtally {
namespace {

// valueAt(i) is the value that counts[i] is of.
template <typename ValueAt>
std::array<long double, 4> powersAbout(double centre, const std::vector<std::uint64_t>& counts, ValueAt valueAt) {
    // Several sums side by side, which do not wait for each other and make vectors.
    constexpr int lanes = 4;
    std::array<std::array<double, lanes>, 4> sums{};
    const auto add = [&](int i, int lane) {
        const double distance = valueAt(i) - centre;
        // Exact below 2^52, and unlike a cast it makes vectors on any x86-64 processor.
        const double count = std::bit_cast<double>(counts[i] | std::bit_cast<std::uint64_t>(0x1p52)) - 0x1p52;
        const double first = count * distance;
        const double square = distance * distance;
        sums[0][lane] += first;
        sums[1][lane] += first * distance;
        sums[2][lane] += first * square;
        sums[3][lane] += first * distance * square;
    };
    const int size = static_cast<int>(counts.size());
    for (int i = 0; i + lanes <= size; i += lanes) {
        for (int lane = 0; lane < lanes; ++lane)
            add(i + lane, lane);
    }
    for (int i = size / lanes * lanes; i < size; ++i)
        add(i, 0);
    std::array<long double, 4> powers{};
    std::ranges::transform(sums, powers.begin(),
                           [](const auto& each) { return std::accumulate(each.begin(), each.end(), 0.0L); });
    return powers;
}

Summary summaryOfValues(const Histogram& valid, const SampleRules& rules) {
    const std::vector<std::uint64_t>& counts = valid.counts;
    Summary summary{.min = valueOf(rules.type, valid.first), .max = valueOf(rules.type, valid.end() - 1)};
    // Summing the running count from the top gives the sum of count * index without a multiplication.
    std::uint64_t count = 0;
    Int128 indexSum = 0;
    for (std::size_t i = counts.size(); i-- > 0;) {
        indexSum += count;
        count += counts[i];
    }
    summary.count = count;
    if (isInteger(rules.type)) {
        summary.integerSum = indexSum + static_cast<Int128>(summary.min) * count;
        const double centre = std::round(static_cast<double>(summary.integerSum) / static_cast<double>(count));
        summary.setMoments(centre, powersAbout(centre, counts, [&](int i) { return summary.min + i; }));
    } else {
        const auto valueAt = [&](int i) { return valueOf(rules.type, valid.first + i); };
        const auto centre = static_cast<double>(powersAbout(0, counts, valueAt)[0] / count);
        summary.setMoments(centre, powersAbout(centre, counts, valueAt));
    }
    if (const auto from = rules.saturation ? firstKeyFrom(rules.type, *rules.saturation) : std::nullopt) {
        const int skipped = std::clamp(static_cast<int>(*from), valid.first, valid.end()) - valid.first;
        summary.saturated = std::accumulate(counts.begin() + skipped, counts.end(), std::uint64_t{0});
    }
    return summary;
}

struct DistinctSamples {
    explicit DistinctSamples(std::span<const double> sorted) {
        values.reserve(sorted.size());
        counts.reserve(sorted.size());
        for (const double value : sorted) {
            if (values.empty() || values.back() != value) {
                values.push_back(value);
                counts.push_back(0);
            }
            ++counts.back();
        }
    }

    std::vector<double> values;
    std::vector<std::uint64_t> counts;
};

Summary summaryOfSamples(std::span<const double> sorted, const DistinctSamples& distinct, const SampleRules& rules) {
    Summary summary{.count = sorted.size(), .min = sorted.front(), .max = sorted.back()};
    const long double sum = std::accumulate(sorted.begin(), sorted.end(), 0.0L);
    if (isInteger(rules.type)) {
        summary.integerSum = static_cast<std::int64_t>(sum);
        const double centre = std::round(static_cast<double>(sum) / static_cast<double>(summary.count));
        summary.setMoments(centre, powersAbout(centre, distinct.counts, [&](int i) { return distinct.values[i]; }));
    } else {
        const auto centre = static_cast<double>(sum / summary.count);
        std::array<long double, 4> powers{};
        for (const long double value : sorted) {
            const long double square = (value - centre) * (value - centre);
            powers = {powers[0] + (value - centre), powers[1] + square, powers[2] + square * (value - centre),
                      powers[3] + square * square};
        }
        summary.setMoments(centre, powers);
        summary.sum = sum;
    }
    if (rules.saturation)
        summary.saturated = sorted.end() - std::ranges::lower_bound(sorted, *rules.saturation);
    return summary;
}

Histogram slotsOfValues(const Histogram& valid, const BinKeys& bins) {
    const auto slotOf = [&](Key key) {
        return static_cast<int>(std::ranges::upper_bound(bins.starts, key) - bins.starts.begin()) - 1;
    };
    Histogram slots{.first = slotOf(valid.first)};
    const int last = slotOf(valid.end() - 1);
    const Bins& wanted = bins.bins;
    const bool hasBinForEachValue = isInteger(bins.type) && wanted.range.high - wanted.range.low == wanted.count &&
                                    std::fmod(wanted.range.low, 0.5) == 0;
    if (hasBinForEachValue && last - slots.first + 1 == std::ssize(valid.counts)) {
        slots.counts = valid.counts;
        return slots;
    }
    slots.counts.resize(last - slots.first + 1);
    const std::uint64_t* count = valid.counts.data();
    for (int slot = slots.first; slot <= last; ++slot) {
        const std::uint64_t* end =
            valid.counts.data() + (slot < last ? bins.starts[slot + 1] - valid.first : valid.counts.size());
        // Fine bins mostly hold one value, for which a loop's set-up would cost the most.
        slots.counts[slot - slots.first] = end - count == 1 ? *count : std::accumulate(count, end, std::uint64_t{0});
        count = end;
    }
    return slots;
}

void setFigures(Statistics& figures, const Summary& summary, const SampleRules& rules) {
    const auto count = static_cast<long double>(summary.count);
    const bool constant = summary.min == summary.max;
    const long double m2 = constant ? 0 : summary.m2;
    long double sum = summary.sum;
    if (isInteger(rules.type)) {
        figures.integerSum = summary.integerSum;
        sum = static_cast<long double>(summary.integerSum);
    }
    figures.min = summary.min;
    figures.max = summary.max;
    figures.sum = static_cast<double>(sum);
    figures.mean = std::clamp(static_cast<double>(sum / count), summary.min, summary.max);
    figures.variance = static_cast<double>(m2 / count);
    figures.stddev = static_cast<double>(std::sqrt(m2 / count));
    if (summary.count > 1)
        figures.stddevSample = static_cast<double>(std::sqrt(m2 / (count - 1)));
    if (!constant) {
        figures.skewness = static_cast<double>(summary.m3 / m2 * std::sqrt(count / m2));
        figures.kurtosis = static_cast<double>(summary.m4 / m2 * (count / m2) - 3);
    }
    if (rules.saturation)
        figures.saturated = summary.saturated;
}

ChannelResult resultOf(std::uint64_t selected, Histogram slots, const Summary& summary, const SampleRules& rules,
                       const BinKeys* bins, const RankSearch* ranks, std::size_t percentileCount) {
    ChannelResult result;
    Statistics& figures = result.statistics;
    figures.count = summary.count;
    figures.excluded = selected - summary.count;
    figures.percentiles.resize(percentileCount);
    if (summary.count == 0)
        return result;

    setFigures(figures, summary, rules);
    figures.complete = ranks != nullptr;
    if (ranks != nullptr) {
        figures.median = ranks->percentile(50, rules.type);
        for (std::size_t i = 0; i < percentileCount; ++i)
            figures.percentiles[i] = ranks->percentile(ranks->percentiles()[i], rules.type);
    }
    if (bins == nullptr)
        return result;
    if (slots.first == 0)
        figures.below = std::exchange(slots.counts.front(), 0);
    if (slots.end() == bins->bins.count + 2)
        figures.above = std::exchange(slots.counts.back(), 0);
    --slots.first;
    slots.trim();
    result.histogram = std::move(slots);
    return result;
}

// Counts by key, without the excluded keys and the empty ends. Returns counts itself if it has none, else storage.
const Histogram& validCounts(const Histogram& counts, const SampleRules& rules, Histogram& storage) {
    if (isInteger(rules.type) && !rules.nodata &&
        (counts.counts.empty() || (counts.counts.front() != 0 && counts.counts.back() != 0)))
        return counts;
    storage = counts;
    const auto clear = [&](Key begin, Key end) {
        for (Key key = std::max<Key>(begin, storage.first); key < std::min<Key>(end, storage.end()); ++key)
            storage.counts[key - storage.first] = 0;
    };
    clear(0, finiteKeys(rules.type).low);
    clear(finiteKeys(rules.type).high + 1, storage.end());
    if (rules.nodata)
        clear(rules.nodata->low, rules.nodata->high + 1);
    storage.trim();
    return storage;
}

} // namespace

void Tally::addFrame(const Tally& frame, const SampleRules& rules) {
    Histogram storage;
    selected += frame.selected;
    counts.add(isNarrow(rules.type) ? validCounts(frame.counts, rules, storage) : frame.counts);
    summaries.absorb(frame.summaries.total());
    if (!first)
        first = frame.first;
}

std::optional<ValueRange> extremesOfValues(const Histogram& counts, const SampleRules& rules) {
    Histogram storage;
    const Histogram& valid = validCounts(counts, rules, storage);
    if (valid.counts.empty())
        return std::nullopt;
    return ValueRange{valueOf(rules.type, valid.first), valueOf(rules.type, valid.end() - 1)};
}

ChannelResult resultOfValues(const Tally& tally, const SampleRules& rules, const BinKeys* bins,
                             const std::vector<double>& percentiles) {
    Histogram storage;
    const Histogram& valid = validCounts(tally.counts, rules, storage);
    if (valid.counts.empty())
        return resultOf(tally.selected, {}, {}, rules, bins, nullptr, percentiles.size());

    const Summary summary = summaryOfValues(valid, rules);
    RankSearch ranks(summary.count, percentiles, everyKey(rules.type).keys);
    ranks.start(valid, everyKey(rules.type));
    ChannelResult result = resultOf(tally.selected, bins != nullptr ? slotsOfValues(valid, *bins) : Histogram(),
                                    summary, rules, bins, &ranks, percentiles.size());
    if (isInteger(rules.type)) {
        const auto most = std::ranges::find(valid.counts, std::ranges::max(valid.counts));
        result.statistics.mode = summary.min + static_cast<double>(most - valid.counts.begin());
    }
    return result;
}

Statistics figuresOfSamples(std::span<const double> sorted, const SampleRules& rules,
                            const std::vector<double>& percentiles) {
    Statistics figures{.count = sorted.size()};
    figures.percentiles.resize(percentiles.size());
    if (sorted.empty())
        return figures;
    const DistinctSamples distinct(sorted);
    setFigures(figures, summaryOfSamples(sorted, distinct, rules), rules);
    figures.median = percentileOfSorted(sorted, 50);
    std::ranges::transform(percentiles, figures.percentiles.begin(), std::bind_front(percentileOfSorted, sorted));
    if (isInteger(rules.type) && isNarrow(rules.type))
        figures.mode = distinct.values[std::ranges::max_element(distinct.counts) - distinct.counts.begin()];
    return figures;
}

ChannelResult resultOfSlots(const Tally& tally, const SampleRules& rules, const BinKeys* bins, const RankSearch* ranks,
                            std::size_t percentileCount) {
    return resultOf(tally.selected, tally.counts, tally.summaries.total(), rules, bins, ranks, percentileCount);
}

} // namespace pixtally
