#pragma once

#include "core/compute/ChannelView.h"

#include <variant>

namespace pixtally {

// What the histogram kernel counts by: not at all, keys, or bins.
using Binning = std::variant<std::monostate, KeyWindow, BinKeysPtr>;

// The tally of one channel under one mask, and the tiles that are still to be read to bring it up to date.
// Between two slices it is always consistent, so it can wait, go on, or be aimed at another mask.
struct Scan {
    Scan(ChannelViewPtr channel, Binning countBy, bool withSummaries);

    // Plans to read only the tiles in which the mask differs from what is tallied, or all if that is less work.
    void aim(const Mask& wanted);
    std::size_t tilesLeft() const { return tiles.size() - done; }

    ChannelViewPtr view;
    Binning binning;
    bool summarise;
    Tally tally;

    Mask mask;              // What the tally is of, once no tile is left.
    Mask before;            // What it is of in the tiles that are left.
    std::vector<int> tiles; // Of the channel's grid, ascending.
    std::size_t done = 0;
};

// A scan that finds every figure of a narrow channel, or all but the percentiles of a wide one.
Scan fullScan(const ChannelViewPtr& view, const BinKeysPtr& bins, const Mask& mask);

// A scan of the whole frame, whatever the threshold, whose summaries give the extremes.
Scan extremesScan(const ChannelView& view);

} // namespace pixtally
