#pragma once

#include "app/display/ColorMap.h"
#include "app/display/DisplayChannel.h"

namespace pixtally {

// How channels become colours on the screen.
struct Picture {
    struct Layer {
        DisplayChannel channel;
        ValueRange contrast;
        Palette palette;
    };

    std::vector<Layer> layers; // Their colours add up.
    bool inks = false;         // The sum is taken from white.

    // The range that covers every layer's.
    std::optional<ValueRange> contrast() const;
};

struct PictureOptions {
    ColorMap colorMap = ColorMap::Gray;
    std::optional<ValueRange> contrast; // Missing means automatic.
    std::vector<std::string> measured;  // Of independent channels, only these are shown, if there are any such.
};

// The channels are the frame's stored ones, or filtered ones.
Picture composePicture(const Frame& frame, const std::vector<DisplayChannel>& channels, const PictureOptions& options);

} // namespace pixtally
