#pragma once

#include "core/stats/Channels.h"

namespace pixtally {

// Throws ErrorCode::BadBinCount or ErrorCode::BadRange.
void checkBinSettings(const BinSettings& settings);

// Whether chooseBins() looks at the frame's extremes.
bool binsNeedExtremes(const BinSettings& settings, const ChannelInfo& channel);

// Fills in what the settings leave automatic. extremes are those of the whole frame, missing where no sample counts.
Bins chooseBins(const BinSettings& settings, const ChannelInfo& channel, std::optional<ValueRange> extremes);

// Makes range hold more as well.
void widen(std::optional<ValueRange>& range, std::optional<ValueRange> more);

} // namespace pixtally
