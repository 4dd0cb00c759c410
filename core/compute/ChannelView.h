#pragma once

#include "core/compute/Source.h"
#include "core/mask/Mask.h"
#include "core/stats/Tally.h"

namespace pixtally {

struct ChannelView;
using ChannelViewPtr = std::shared_ptr<const ChannelView>;

// One processed channel of a frame: its tiles, how its samples are judged, and how its own grid lies under masks of
// the frame's size. The two grids differ for Bayer only.
struct ChannelView {
    ChannelView(const Frame& frame, const Processing& processing, const ChannelInfo& channel);

    // The channel's tiles, ascending, that lie under any of these tiles of the frame.
    std::vector<int> tilesUnder(std::vector<int> frameTiles) const;
    // The pixels of the frame that lie over the channel's tiles before this one.
    Mask frameAreaBefore(int tile) const;
    // The pixels of one tile that exist and are in the mask; null for none. Points into the mask or to storage.
    const MaskTile* pixelsOf(const Mask& mask, int tile, MaskTile& storage) const;
    // Sets the pixels of the frame that lie over these of the channel.
    void addToFrame(Mask& mask, int tile, const MaskBits& bits) const;

    ChannelInfo info;
    Size frameSize;
    SourcePtr source;
    SampleRules rules;
    // Where not all pixels are measured: a valid border, a folded list. In the channel's grid.
    std::optional<Mask> domain;
    // A pixel is also excluded where one of these holds its nodata value.
    std::vector<SourcePtr> exclusions;

    // Only pixels whose value in the gate, or without one in this channel, is within the threshold are measured.
    std::optional<ValueRange> threshold;
    ChannelViewPtr gate;
};

// With the settings' threshold and saturation level.
ChannelViewPtr makeView(const Frame& frame, const Settings& settings, const ChannelInfo& channel);
ChannelViewPtr withoutThreshold(const ChannelViewPtr& view);

// Counts the bits of tile, and returns it unless there are none.
const MaskTile* counted(MaskTile& tile);

} // namespace pixtally
