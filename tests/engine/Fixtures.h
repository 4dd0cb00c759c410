#pragma once

#include "core/compute/Engine.h"

#include <array>
#include <random>

namespace pixtally::test {

using Random = std::mt19937_64;

inline constexpr std::array allTypes{SampleType::UInt8,   SampleType::Int8,    SampleType::UInt16,
                                     SampleType::Int16,   SampleType::UInt32,  SampleType::Int32,
                                     SampleType::Float16, SampleType::Float32, SampleType::Float64};

enum class Texture : std::uint8_t {
    AnyBits, // Floats of every magnitude, with NaN and infinities.
    Smooth,  // A slope with noise and rare outliers.
    Ties,    // A few neighbouring values, far from 0.
};

inline constexpr std::array allTextures{Texture::AnyBits, Texture::Smooth, Texture::Ties};

int below(Random& random, int limit);

// Values that the type cannot hold are cut to one that it can.
PlanePtr planeOf(Size size, SampleType type, const std::function<double(int x, int y)>& valueAt, int bitDepth = 0);
PlanePtr randomPlane(Random& random, Size size, SampleType type, Texture texture);
// Three channels are RGB.
Frame randomFrame(Random& random, Size size, SampleType type, Texture texture, int channels = 1);
FramePtr shared(Frame frame);

// An ellipse, a stroke, a rectangle or scattered pixels.
Mask randomMask(Random& random, Size size);
Request wholeFrame(const FramePtr& frame, const Settings& settings = {});

} // namespace pixtally::test
