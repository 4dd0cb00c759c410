#pragma once

#include "core/compute/ChannelRecipe.h"

namespace pixtally {

// All that is read to measure one channel.
struct ChannelRecipes {
    ChannelRecipes(const Frame& frame, const Processing& processing, const ChannelInfo& channel);

    // Of the channel's tileType.
    RecipePtr marked(const ChannelInfo& channel) const;

    RecipePtr samples;
    // Their nodata samples exclude a pixel, although its own sample there looks valid.
    std::vector<RecipePtr> exclusions;
};

// Whether making or measuring any channel of the frame takes doubles.
bool needsDoubles(const Frame& frame, const Processing& processing);

} // namespace pixtally
