#pragma once

#include "app/display/ChannelLook.h"
#include "app/display/Pyramid.h"
#include "app/display/Resolution.h"
#include "core/image/TileWalk.h"
#include "core/stats/Channels.h"

namespace pixtally {

class ImageFile;

// What the canvas needs to show one channel at any zoom.
struct DisplayChannel {
    // The one to draw at this many screen pixels to an image pixel.
    std::size_t resolutionFor(double scale) const;
    // At a pixel of the image; nothing unless the finest resolution has it.
    std::optional<double> valueAt(int x, int y) const;

    ValueRange contrastBy(ContrastRule rule) const { return rule == ContrastRule::ZScale ? zscale : automatic; }
    SampleType sourceType() const { return processing ? info.tileType : info.type; }

    // Each adds resolutions of this channel of a frame, which may be a smaller level.
    void addWhole(const Frame& frame, const PlanePtr& plane, int shift = 0);
    void addPyramid(const Frame& frame, const Pyramid& pyramid);
    void addOnDemand(const FramePtr& frame, Size size, int shift);

    ChannelInfo info;
    std::optional<Processing> processing;   // If the engine makes the samples.
    std::vector<ResolutionPtr> resolutions; // The finest first.
    ValueRange automatic;                   // The display contrast, by percentiles.
    ValueRange zscale;
};

// None for a frame in memory. One that cannot be read, or is not like the frame, is only of no help.
std::vector<FramePtr> smallerLevelsOf(ImageFile& file, int index, const Frame& frame, const Progress& progress);

// The stored channels of a frame. Its smaller levels are used if it is not in memory. Takes a moment on a large frame.
std::vector<DisplayChannel> displayChannelsOf(const FramePtr& frame, const std::vector<FramePtr>& smallerLevels,
                                              const Progress& progress);

} // namespace pixtally
