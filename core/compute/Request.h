#pragma once

#include "core/image/Error.h"
#include "core/mask/Region.h"
#include "core/stats/Channels.h"
#include "core/stats/Pairs.h"
#include "core/stats/Statistics.h"

#include <map>

namespace pixtally {

struct RegionMask {
    RegionId id = 0;
    Mask mask;                 // Of the frame's size, also with Bayer.
    bool isBackground = false; // No threshold narrows it.
};

// The whole wanted state, so that a newer request can replace an older one.
struct Request {
    FramePtr frame;
    Settings settings;
    std::vector<RegionMask> regions;
    // During a drag: figures that need more than the changed tiles may be left out; see Statistics::complete.
    bool live = false;
    // A region that needs more of a file than can be read in a moment is left without a result, or with an incomplete
    // one.
    bool quick = false;
    // Without histograms no range is needed, and so no pixel outside the regions. A typed range still counts for the
    // samples below and above it.
    bool wantsHistograms = true;
    bool isPair = false; // Two channels are measured against each other, and the histogram is their joint one.
};

// So many tiles of a file can be read in a moment.
inline constexpr std::size_t quickTiles = 192;

// One entry for each measured channel. Shared: a region that did not change keeps its pointer from result to result.
using RegionResult = std::shared_ptr<const std::vector<ChannelResult>>;

struct Result {
    std::vector<ChannelInfo> channels;
    std::vector<Bins> bins; // For each channel.
    // In the request's order. Null for a failure, and where a quick request left one.
    std::vector<RegionResult> regions;
    std::map<RegionId, Error> failures;   // Of the regions that need pixels that cannot be read.
    std::vector<PairResultPtr> pairs;     // For a pair, in place of regions.
    std::optional<double> thresholdLevel; // What an automatic threshold found.

    bool hasFigures(std::size_t region) const {
        return pairs.empty() ? regions[region] != nullptr : pairs[region] != nullptr;
    }
};

} // namespace pixtally
