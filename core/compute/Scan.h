#pragma once

#include "core/compute/ChannelView.h"
#include "core/mask/Region.h"

#include <variant>

namespace pixtally {

// What the histogram kernel counts by: not at all, keys, or bins.
using Binning = std::variant<std::monostate, KeyWindow, BinKeysPtr>;

// The tally of one channel under one mask, and the tiles that are still to be read to bring it up to date.
// Between two slices it is always consistent, so it can wait, go on, or be given another mask.
// The scan of a stack reads no tiles itself: Pool runs a copy of it on each frame and adds up their tallies.
struct Scan {
    Scan(ChannelViewPtr channel, std::optional<RegionId> ofRegion, Binning countBy, bool withSummaries);

    // Plans to read only the tiles in which the mask differs from what is tallied, or all if that is less work.
    void setMask(const Mask& wanted);
    // Asks for another pass over a stack, to count by these bins. The summaries stay.
    void countStackAgain(const BinKeysPtr& bins);
    std::size_t tilesLeft() const { return tiles.size() - done; }
    bool isFinished() const { return view->isOfStack() ? hasAllFrames : tilesLeft() == 0; }

    ChannelViewPtr view;
    std::optional<RegionId> region; // Missing for a scan of the whole frame.
    Binning binning;
    bool summarise;
    bool isForExtremes = false; // It is never edited, and only its count and extremes are kept.
    bool findsFirst = false;    // Likewise, and it notes the first of its pixels.
    Tally tally;
    // It needs pixels that cannot be read. It has stopped before them, and waits for another mask.
    std::optional<Error> failure;

    Mask mask;              // The pixels that the tally covers once no tile is left.
    Mask before;            // The pixels that it covers for now, in the tiles that are left.
    std::vector<int> tiles; // Of the channel's grid, in its reading order.
    std::size_t done = 0;   // How many of them have been read.
    bool hasAllFrames = false;
};

// A scan of the whole frame, whatever the threshold, whose summaries give the extremes.
Scan extremesScan(const ChannelViewPtr& view);

} // namespace pixtally
