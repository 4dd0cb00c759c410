#include "core/stats/RankSearch.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pixtally {

namespace {

long double positionAmong(std::uint64_t count, double percent) {
    return static_cast<long double>(count - 1) * std::clamp(percent, 0.0, 100.0) / 100;
}

template <typename ValueAt>
double interpolatedPercentile(std::uint64_t count, double percent, const ValueAt& valueAt) {
    const long double at = positionAmong(count, percent);
    const auto rank = static_cast<std::uint64_t>(at);
    const long double lower = valueAt(rank);
    return static_cast<double>(lower + (valueAt(at > rank ? rank + 1 : rank) - lower) * (at - rank));
}

} // namespace

RankSearch::RankSearch(std::uint64_t count, std::vector<double> percentiles, KeyRange keys)
    : m_count(count), m_percentiles(std::move(percentiles)) {
    std::set<std::uint64_t> ranks{(count - 1) / 2, count / 2};
    for (const double percent : m_percentiles) {
        ranks.insert(static_cast<std::uint64_t>(std::floor(positionAmong(count, percent))));
        ranks.insert(static_cast<std::uint64_t>(std::ceil(positionAmong(count, percent))));
    }
    for (const std::uint64_t rank : ranks)
        m_targets.push_back({rank, keys, rank});
}

void RankSearch::locate(std::span<Target> targets, const Histogram& counts, const std::function<KeyRange(int)>& slot) {
    std::size_t index = 0;
    std::uint64_t before = 0;
    for (Target& target : targets) {
        while (before + counts.counts.at(index) <= target.rankWithin)
            before += counts.counts[index++];
        const KeyRange keys = slot(counts.first + static_cast<int>(index));
        target.keys = {std::max(keys.low, target.keys.low), std::min(keys.high, target.keys.high)};
        target.rankWithin -= before;
    }
}

void RankSearch::start(const Histogram& counts, const BinKeys& bins) {
    locate(m_targets, counts, [&](int index) { return bins.slot(index); });
}

void RankSearch::start(const Histogram& counts, const KeyWindow& window) {
    locate(m_targets, counts, [&](int index) { return window.slot(index); });
}

std::vector<KeyWindow> RankSearch::windows(bool fewestPasses) const {
    std::vector<KeyWindow> windows;
    for (const Target& target : m_targets) {
        if (target.keys.low == target.keys.high || (!windows.empty() && windows.back().keys == target.keys))
            continue;
        const int slotBits = fewestPasses || m_count >= 100'000 ? 16 : 10;
        windows.push_back(KeyWindow::over(target.keys, slotBits));
    }
    return windows;
}

void RankSearch::narrow(const Histogram& counts, const KeyWindow& window) {
    const auto inWindow = [&](const Target& target) { return target.keys == window.keys; };
    const auto first = std::ranges::find_if(m_targets, inWindow);
    locate({first, std::find_if_not(first, m_targets.end(), inWindow)}, counts,
           [&](int index) { return window.slot(index); });
}

double RankSearch::percentile(double percent, SampleType type) const {
    return interpolatedPercentile(m_count, percent, [&](std::uint64_t rank) {
        return valueOf(type, std::ranges::lower_bound(m_targets, rank, {}, &Target::rank)->keys.low);
    });
}

double percentileOfSorted(std::span<const double> sorted, double percent) {
    return interpolatedPercentile(sorted.size(), percent, [&](std::uint64_t rank) { return sorted[rank]; });
}

} // namespace pixtally
