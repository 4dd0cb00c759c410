#include "core/stats/BinRules.h"

#include "core/image/Error.h"

#include <cmath>
#include <limits>

namespace pixtally {
namespace {

constexpr int usualBinCount = 256;

bool isWhole(double value) {
    return value == std::floor(value) && std::abs(value) < 0x1p52;
}

Bins binsOverTypedRange(ValueRange range, const ChannelInfo& channel) {
    if (!isInteger(channel.type) || !isWhole(range.low) || !isWhole(range.high) ||
        range.high - range.low >= usualBinCount)
        return {range, usualBinCount};
    const double top = topValue(channel.type, channel.bitDepth);
    const double end = (range.low <= top ? std::min(range.high, top) : range.high) + 1;
    return {{range.low, end}, static_cast<int>(end - range.low)};
}

Bins binsOverBitDepth(std::optional<int> count, const ChannelInfo& channel) {
    const int values = 1 << channel.bitDepth;
    const double end = topValue(channel.type, channel.bitDepth) + 1;
    return {{end - values, end}, count.value_or(values)};
}

Bins binsOfWholeWidth(std::optional<int> count, ValueRange extremes) {
    const double values = extremes.high - extremes.low + 1;
    const double width = std::ceil(values / count.value_or(usualBinCount));
    const int bins = count.value_or(static_cast<int>(std::ceil(values / width)));
    return {{extremes.low, extremes.low + bins * width}, bins};
}

ValueRange floatRange(ValueRange extremes) {
    if (extremes.low < extremes.high)
        return extremes;
    constexpr double largest = std::numeric_limits<double>::max();
    const double margin = std::max(0.5, std::abs(extremes.low) * 0x1p-20);
    return {std::max(extremes.low - margin, -largest), std::min(extremes.low + margin, largest)};
}

// What the bins of a channel go by: itself, or one that holds the values of all that share them.
ChannelInfo decidingChannel(const BinSettings& settings, std::span<const ChannelInfo> channels, std::size_t index) {
    ChannelInfo deciding = channels[index];
    for (const ChannelInfo& other : settings.arePerChannel() ? channels.first(0) : channels) {
        if (other.type != deciding.type || other.bitDepth != deciding.bitDepth) {
            deciding.type =
                isInteger(other.type) && isInteger(deciding.type) ? SampleType::UInt32 : SampleType::Float64;
            deciding.bitDepth = 32;
        }
    }
    return deciding;
}

bool isOverBitDepth(const ChannelInfo& channel) {
    return isInteger(channel.type) && channel.bitDepth <= 8;
}

Bins binsOf(std::optional<int> count, std::optional<ValueRange> range, const ChannelInfo& channel,
            std::optional<ValueRange> extremes) {
    if (range)
        return count ? Bins{*range, *count} : binsOverTypedRange(*range, channel);
    if (isOverBitDepth(channel))
        return binsOverBitDepth(count, channel);
    if (isInteger(channel.type))
        return binsOfWholeWidth(count, extremes.value_or(ValueRange{0, 0}));
    return {floatRange(extremes.value_or(ValueRange{0, 1})), count.value_or(usualBinCount)};
}

} // namespace

void checkBinSettings(const BinSettings& settings, std::size_t channelCount) {
    if (settings.count && (*settings.count < 1 || *settings.count > maxBinCount))
        throw Error(ErrorCode::BadBinCount, {std::to_string(maxBinCount)});
    if (!settings.ranges.empty() && settings.ranges.size() != channelCount)
        throw Error(ErrorCode::RangeCountMismatch,
                    {std::to_string(settings.ranges.size()), std::to_string(channelCount)});
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const std::optional<ValueRange> range = settings.rangeOf(channel);
        if (range && (!std::isfinite(range->low) || !std::isfinite(range->high) || range->low >= range->high))
            throw Error(ErrorCode::BadRange);
    }
}

bool binsNeedExtremes(const BinSettings& settings, std::span<const ChannelInfo> channels, std::size_t index) {
    return !settings.rangeOf(index) && !isOverBitDepth(decidingChannel(settings, channels, index));
}

std::vector<Bins> chooseBins(const BinSettings& settings, std::span<const ChannelInfo> channels,
                             std::span<const std::optional<ValueRange>> extremes) {
    std::optional<ValueRange> ofAll;
    for (const std::optional<ValueRange>& own : extremes)
        widen(ofAll, own);
    std::vector<Bins> bins;
    bins.reserve(channels.size());
    for (std::size_t i = 0; i < channels.size(); ++i) {
        bins.push_back(i > 0 && !settings.arePerChannel()
                           ? bins.front()
                           : binsOf(settings.count, settings.rangeOf(i), decidingChannel(settings, channels, i),
                                    settings.arePerChannel() ? extremes[i] : ofAll));
    }
    return bins;
}

std::optional<Bins> evenBinsFor(const Bins& bins) {
    // With 50 integers to a bin, one more is not seen.
    constexpr double widestUneven = 50;
    const double width = (bins.range.high - bins.range.low) / bins.count;
    const auto integersIn = [&](int bin) { return std::ceil(bins.edge(bin + 1)) - std::ceil(bins.edge(bin)); };
    bool isEven = true;
    // The last one also holds its end, which can be left aside.
    for (int bin = 1; bin + 1 < bins.count && isEven && width < widestUneven; ++bin)
        isEven = integersIn(bin) == integersIn(0);
    if (isEven)
        return std::nullopt;
    const double low = std::ceil(bins.range.low);
    const int count = width < 1 ? std::max(static_cast<int>(std::floor(bins.range.high) - low) + 1, 1) : bins.count;
    return Bins{{low, low + std::max(std::round(width), 1.0) * count}, count};
}

void widen(std::optional<ValueRange>& range, std::optional<ValueRange> more) {
    if (range && more)
        range = ValueRange{std::min(range->low, more->low), std::max(range->high, more->high)};
    else if (more)
        range = more;
}

} // namespace pixtally
