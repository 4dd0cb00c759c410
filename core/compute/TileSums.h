#pragma once

#include "core/compute/ScanBatch.h"

namespace pixtally {

// Reads what meanStdDev wrote for one tile, whose distances it multiplied by unit.
TileSums sumsOfTile(int tile, const kernel::Summary& written, const SampleRules& rules, double unit);

// How to take the sums again, where their centre was so far from the mean that digits cancel, or where the fourth
// powers may have left the range of a double.
std::optional<ScanBatch::Centring> betterCentring(const TileSums& sums, SampleType type);

} // namespace pixtally
