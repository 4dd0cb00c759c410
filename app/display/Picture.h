#pragma once

#include "app/display/ChannelLook.h"
#include "app/display/DisplayChannel.h"

namespace pixtally {

// How channels become colours on the screen.
struct Picture {
    // Enough that the steepest stretch shows no steps.
    static constexpr int levelCount = 4096;

    struct Layer {
        DisplayChannel channel;
        ValueRange contrast;
        std::vector<QRgb> colors; // For equal steps across the contrast.
    };

    std::vector<Layer> layers; // Their colours add up.
    bool inks = false;         // The sum is taken from white.

    // The range that covers every layer's.
    std::optional<ValueRange> contrast() const;
    // Nothing for a channel that is not shown.
    std::optional<ValueRange> contrastOf(const std::string& channel) const;
};

struct PictureOptions {
    ColorMap colorMap = ColorMap::Gray; // For a single channel that has no colour of its own.
    Stretch stretch = Stretch::Linear;
    std::optional<ValueRange> contrast; // For the file's channels, unless their looks have one.
    ChannelLooks looks;
    std::function<ValueRange(const DisplayChannel&)> automatic;
};

Picture composePicture(const Frame& frame, const std::vector<DisplayChannel>& shown, const PictureOptions& options);

} // namespace pixtally
