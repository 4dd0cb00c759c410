#pragma once

#include "core/compute/Request.h"

// What the engine computes, written plainly and pixel by pixel.
namespace pixtally::test {

// One processed channel. NaN marks an excluded sample.
struct Picture {
    Size size;
    std::vector<double> values;
    std::vector<bool> isMeasured; // False for padding and outside a valid border.
    std::vector<double> scales;   // After a filter: the sum of abs(weight x sample).
    int step = 1;                 // Pixel (x, y) is (left + step x, top + step y) of the frame.
    int left = 0;
    int top = 0;

    std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * size.width + x; }
};

Picture referencePicture(const Frame& frame, const Processing& processing, const ChannelInfo& channel);

// Appends the samples under the mask, excluded ones too. gate is the threshold's channel.
void appendSamples(std::vector<double>& samples, const Picture& picture, const Mask& mask,
                   const Picture* gate = nullptr, ValueRange threshold = {});

ChannelResult referenceResult(std::vector<double> samples, const ChannelInfo& channel, const Settings& settings,
                              const Bins& bins);

} // namespace pixtally::test
