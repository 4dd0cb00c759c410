#pragma once

#include "core/compute/Engine.h"
#include "core/labels/Remaking.h"

namespace pixtally {

// The pixels of a mask that pass a settled threshold. A gap is thrown unless there is a sink for it.
Mask passingPixels(Engine& engine, const FramePtr& frame, const Settings& settings, const Mask& within,
                   const Progress& progress, const GapSink& gap = {});

// The same a lot at a time, so that they are never all in memory. All arguments outlive the result.
BitsOfLot thresholdBits(Engine& engine, const FramePtr& frame, const Settings& settings, const Mask& within,
                        const Progress& progress, const GapSink& gap = {});

// Orders ascending tiles so that they are cheapest to read.
std::vector<int> inOrderOfReading(std::vector<int> tiles, const Frame& frame);

} // namespace pixtally
