#pragma once

#include "app/display/DisplayChannel.h"
#include "core/compute/Engine.h"

namespace pixtally {

// Filtered or defined channels for display, in bounded memory: a pyramid of each where the frame is in memory.
std::vector<DisplayChannel> computedChannelsOf(Engine& engine, const FramePtr& frame,
                                               const std::vector<FramePtr>& smallerLevels, const Processing& processing,
                                               const std::vector<ChannelInfo>& infos, const Progress& progress);

} // namespace pixtally
