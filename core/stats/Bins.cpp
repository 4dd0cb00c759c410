#include "core/stats/Bins.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

// The part from the first count that is not zero to the last.
template <typename Count>
std::span<const Count> usedPart(std::span<const Count> counts) {
    constexpr std::size_t block = 64;
    const auto allZero = [](const Count* start) {
        Count any = 0;
        for (std::size_t i = 0; i < block; ++i)
            any |= start[i];
        return any == 0;
    };
    std::size_t begin = 0;
    std::size_t end = counts.size();
    while (end - begin >= block && allZero(&counts[begin]))
        begin += block;
    while (end - begin >= block && allZero(&counts[end - block]))
        end -= block;
    while (begin < end && counts[begin] == 0)
        ++begin;
    while (begin < end && counts[end - 1] == 0)
        --end;
    return counts.subspan(begin, end - begin);
}

// Makes room for the bins begin..end and returns the first of them.
std::uint64_t* cover(Histogram& histogram, int begin, int end) {
    if (histogram.counts.empty())
        histogram.first = begin;
    if (begin < histogram.first) {
        histogram.counts.insert(histogram.counts.begin(), histogram.first - begin, 0);
        histogram.first = begin;
    }
    if (end > histogram.end())
        histogram.counts.resize(end - histogram.first);
    return histogram.counts.data() + (begin - histogram.first);
}

} // namespace

double Bins::edge(int index) const {
    if (index <= 0)
        return range.low;
    if (index >= count)
        return range.high;
    double value = range.low + (range.high - range.low) * index / count;
    if (!std::isfinite(value)) {
        // A power of two changes no rounding.
        constexpr double shrink = 0x1p-18;
        value = (range.low * shrink + (range.high * shrink - range.low * shrink) * index / count) / shrink;
    }
    return std::min(value, range.high);
}

std::optional<int> Bins::binOf(double value) const {
    if (std::isnan(value) || value < range.low || value > range.high)
        return std::nullopt;
    int low = 0;
    int high = count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (edge(middle) <= value)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void Histogram::add(int bin, std::span<const std::uint32_t> more, int sign) {
    const auto used = usedPart(more);
    if (used.empty())
        return;
    const int begin = bin + static_cast<int>(used.data() - more.data());
    std::uint64_t* target = cover(*this, begin, begin + static_cast<int>(used.size()));
    if (sign > 0)
        std::transform(used.begin(), used.end(), target, target, [](auto added, auto old) { return old + added; });
    else
        std::transform(used.begin(), used.end(), target, target, [](auto taken, auto old) { return old - taken; });
}

void Histogram::add(const Histogram& other) {
    if (other.counts.empty())
        return;
    std::uint64_t* target = cover(*this, other.first, other.end());
    for (const std::uint64_t count : other.counts)
        *target++ += count;
}

void Histogram::trim() {
    const auto used = usedPart<std::uint64_t>(counts);
    const auto skipped = used.data() - counts.data();
    first = used.empty() ? 0 : first + static_cast<int>(skipped);
    counts.resize(skipped + used.size());
    counts.erase(counts.begin(), counts.begin() + skipped);
}

} // namespace pixtally
