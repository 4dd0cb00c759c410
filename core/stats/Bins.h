#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pixtally {

inline constexpr int maxBinCount = 65536;

struct ValueRange {
    double low = 0;
    double high = 0;

    bool operator==(const ValueRange&) const = default;
};

// What the user asked for; whatever is missing is automatic.
struct BinSettings {
    std::optional<int> count;
    std::optional<ValueRange> range;
    std::optional<bool> perChannel; // While it is not chosen, the channels share their bins, except in the window.
    std::vector<std::optional<ValueRange>> ranges; // In place of range, one for each measured channel.

    bool arePerChannel() const { return perChannel == true || !ranges.empty(); }
    std::optional<ValueRange> rangeOf(std::size_t channel) const {
        return channel < ranges.size() ? ranges[channel] : range;
    }
    bool operator==(const BinSettings&) const = default;
};

// Equal bins. Each holds its start and not its end; the last holds both.
struct Bins {
    ValueRange range{0, 1};
    int count = 1;

    // For index 0..count.
    double edge(int index) const;
    // Agrees exactly with edge(). Nothing for a value outside the range.
    std::optional<int> binOf(double value) const;

    bool operator==(const Bins&) const = default;
};

// Counts by bin. Empty bins before the first and after the last one in use need not be stored.
struct Histogram {
    int first = 0;
    std::vector<std::uint64_t> counts;

    int end() const { return first + static_cast<int>(counts.size()); }
    std::uint64_t at(int bin) const { return bin >= first && bin < end() ? counts[bin - first] : 0; }

    // Adds, or with a sign of -1 takes out, counts that begin at the given bin.
    void add(int bin, std::span<const std::uint32_t> more, int sign = 1);
    void add(const Histogram& other);
    // Drops the empty bins at both ends.
    void trim();
};

} // namespace pixtally
