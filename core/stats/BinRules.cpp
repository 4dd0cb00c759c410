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

} // namespace

void checkBinSettings(const BinSettings& settings) {
    if (settings.count && (*settings.count < 1 || *settings.count > maxBinCount))
        throw Error(ErrorCode::BadBinCount, {std::to_string(maxBinCount)});
    if (const auto& range = settings.range)
        if (!std::isfinite(range->low) || !std::isfinite(range->high) || range->low >= range->high)
            throw Error(ErrorCode::BadRange);
}

bool binsNeedExtremes(const BinSettings& settings, const ChannelInfo& channel) {
    return !settings.range && (!isInteger(channel.type) || channel.bitDepth > 8);
}

Bins chooseBins(const BinSettings& settings, const ChannelInfo& channel, std::optional<ValueRange> extremes) {
    if (settings.range)
        return settings.count ? Bins{*settings.range, *settings.count} : binsOverTypedRange(*settings.range, channel);
    if (!binsNeedExtremes(settings, channel))
        return binsOverBitDepth(settings.count, channel);
    if (isInteger(channel.type))
        return binsOfWholeWidth(settings.count, extremes.value_or(ValueRange{0, 0}));
    return {floatRange(extremes.value_or(ValueRange{0, 1})), settings.count.value_or(usualBinCount)};
}

void widen(std::optional<ValueRange>& range, std::optional<ValueRange> more) {
    if (range && more)
        range = ValueRange{std::min(range->low, more->low), std::max(range->high, more->high)};
    else if (more)
        range = more;
}

} // namespace pixtally
