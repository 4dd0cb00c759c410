#pragma once

#include "core/stats/Channels.h"

namespace pixtally {

// Throws ErrorCode::BadBinCount, BadRange or RangeCountMismatch.
void checkBinSettings(const BinSettings& settings, std::size_t channelCount);

// Whether chooseBins() looks at the extremes of one of the channels.
bool binsNeedExtremes(const BinSettings& settings, std::span<const ChannelInfo> channels, std::size_t index);

// For each channel, fills in what the settings leave automatic. extremes has an entry for each: those of the whole
// frame, missing where no sample counts or where they are not needed.
std::vector<Bins> chooseBins(const BinSettings& settings, std::span<const ChannelInfo> channels,
                             std::span<const std::optional<ValueRange>> extremes);

// Where bins of integers hold unequal numbers of them, which shows as false spikes: the nearest bins that do not.
std::optional<Bins> evenBinsFor(const Bins& bins);

// Makes range hold more as well.
void widen(std::optional<ValueRange>& range, std::optional<ValueRange> more);

} // namespace pixtally
