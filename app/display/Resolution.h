#pragma once

#include "core/image/Frame.h"

#include <map>

namespace pixtally {

// A channel's samples at one scale. They are all in memory, or tiles come and go with the view.
struct Resolution {
    // The column and the row of a tile.
    using Place = std::pair<int, int>;

    struct Tile {
        PlanePtr samples;
        std::vector<PixelRect> missing; // What could not be read, in the pixels of the tile.
    };

    // Null for a tile that is not there.
    const std::byte* samplesAt(Place place) const;
    // The sample that shows a column or a row of the image.
    int columnOf(int x) const { return std::min(static_cast<int>((x + 0.5) / stepX), size.width - 1); }
    int rowOf(int y) const { return std::min(static_cast<int>((y + 0.5) / stepY), size.height - 1); }
    // Row by row: the tiles that show an area of the image.
    std::vector<Place> placesOf(PixelRect area) const;

    Size size;
    SampleType type = SampleType::UInt8;
    double stepX = 1; // Image pixels to a sample.
    double stepY = 1;
    PlanePtr whole;
    // Without that, tiles are made from this frame's channel, by averaging squares of 2^shift samples a side.
    FramePtr frame;
    int shift = 0;
    std::map<Place, Tile> tiles; // GUI thread only.
};

using ResolutionPtr = std::shared_ptr<Resolution>;

} // namespace pixtally
