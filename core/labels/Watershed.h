#pragma once

#include "core/labels/Parts.h"

namespace pixtally {

// Of the box around an object that is to be split.
inline constexpr std::int64_t maxSplitPixels = 1 << 26;

// Parts an object along the watershed of its pixels' distances from the nearest pixel of the frame that is not its own.
// A centre gets a piece if it stands at least depth, which is above 0, over the saddle to a higher one. The pieces are
// in row order of their first pixels. Throws ErrorCode::ObjectTooLargeToSplit.
std::vector<Spans> splitAtNecks(const Spans& object, Size frame, double depth, Connectivity connectivity,
                                const Progress& progress = {});

} // namespace pixtally
