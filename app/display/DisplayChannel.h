#pragma once

#include "app/display/Pyramid.h"
#include "core/image/Frame.h"
#include "core/stats/Channels.h"

namespace pixtally {

// What the canvas needs to show one channel at any zoom.
struct DisplayChannel {
    ChannelInfo info;
    // Samples at full resolution: a stored plane, or of a filtered channel the part around the view, or nothing.
    PlanePtr detail;
    int detailX = 0;
    int detailY = 0;
    Pyramid pyramid;
    int cell = 1;         // Image pixels to a sample's side: 2 for a Bayer channel.
    ValueRange automatic; // The display contrast.

    // At a pixel of the image; nothing outside the detail.
    std::optional<double> valueAt(int x, int y) const;
};

// The stored channels. Takes a moment on a large frame.
std::vector<DisplayChannel> displayChannelsOf(const Frame& frame, const Progress& progress);

// From near the darkest to near the brightest of a sample of the pixels, so that outliers do not flatten the picture.
ValueRange automaticContrast(const Plane& plane, std::optional<double> nodata);

} // namespace pixtally
