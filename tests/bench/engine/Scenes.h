#pragma once

#include "core/compute/Request.h"
#include "tests/bench/engine/Peer.h"

#include <array>

namespace pixtally::bench {

struct Format {
    const char* name;
    SampleType type;
    int channels;
};

inline constexpr std::array formats{Format{"8-bit", SampleType::UInt8, 1}, Format{"8-bit RGB", SampleType::UInt8, 3},
                                    Format{"16-bit", SampleType::UInt16, 1}, Format{"float32", SampleType::Float32, 1}};

enum class Scene : std::uint8_t { Smooth, Noise, OneValue };
inline constexpr std::array sceneNames{"smooth", "noise", "one value"};

// A disc covers half the image.
enum class Area : std::uint8_t { Whole, Disc, Strokes };
inline constexpr std::array areaNames{"whole", "disc", "strokes"};

FramePtr makeScene(int side, const Format& format, Scene scene);
Mask makeArea(int side, Area area);

FlatImage flattened(const Frame& frame);
FlatMask flattened(const Mask& mask);

// By plain loops on the host.
std::vector<Answer> trueAnswers(const FlatImage& image, const FlatMask& mask);

} // namespace pixtally::bench
