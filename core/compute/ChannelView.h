#pragma once

#include "core/compute/ChannelRecipes.h"
#include "core/mask/Mask.h"
#include "core/stats/Tally.h"

namespace pixtally {

struct ChannelView;
using ChannelViewPtr = std::shared_ptr<const ChannelView>;

// How a channel is changed for a figure that builds on its ordinary ones.
struct Variation {
    std::optional<ValueRange> only;     // Only samples in this range are measured.
    std::optional<double> distanceFrom; // Each sample's distance from this is measured.

    bool operator==(const Variation&) const = default;
};

// One processed channel of a frame: its tiles, how its samples are judged, and how its own grid lies under masks of
// the frame's size. The two grids differ for Bayer only.
struct ChannelView {
    ChannelView(const Frame& frame, const Processing& processing, const ChannelInfo& channel);

    // The view of a stack has the channel's type and rules, but no pixels: each frame brings its own.
    bool isOfStack() const { return recipe == nullptr; }

    // All that is read to measure it: its own recipe, its exclusions, and those of the threshold's channel.
    std::vector<RecipePtr> recipes() const;
    // Puts ascending tiles of the channel into the order that is cheapest to read.
    std::vector<int> inReadingOrder(std::vector<int> tiles) const;
    // The channel's tiles, in that order, that lie under any of these ascending tiles of the frame.
    std::vector<int> tilesUnder(std::vector<int> frameTiles) const;
    // Copies the pixels of the frame that lie over one of the channel's tiles.
    void copyOver(int tile, const Mask& from, Mask& to) const;
    // The pixels of one tile that exist and are in the mask; null for none. Points into the mask or to storage.
    const MaskTile* pixelsOf(const Mask& mask, int tile, MaskTile& storage) const;
    // Sets the pixels of the frame that lie over these of the channel.
    void addToFrame(Mask& mask, int tile, const MaskBits& bits) const;

    ChannelInfo info;
    Size frameSize;
    RecipePtr recipe;
    SampleRules rules;
    // The pixels that can be measured, in the channel's grid. Set only where a valid border or the end of a folded list
    // leaves some out.
    std::optional<Mask> measurable;
    // A pixel is also excluded where one of these holds its nodata value.
    std::vector<RecipePtr> exclusions;

    // Only pixels whose value is within the threshold are measured. Without a thresholdChannel, this channel decides.
    std::optional<ValueRange> threshold;
    ChannelViewPtr thresholdChannel;
    Variation variation;
};

// With the settings' threshold and saturation level.
ChannelViewPtr makeView(const Frame& frame, const Settings& settings, const ChannelInfo& channel);
ChannelViewPtr withoutThreshold(const ChannelViewPtr& view);
ChannelViewPtr varied(const ChannelViewPtr& view, const Variation& variation);
// From the view of any of its frames, which it does not keep alive.
ChannelViewPtr stackView(const ChannelView& ofFrame);

// Sets the tile's count from its bits, and returns it as Mask::tile() would: null if empty, Mask::fullTile() if full.
const MaskTile* withCount(MaskTile& tile);

} // namespace pixtally
