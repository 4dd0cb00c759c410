#pragma once

#include "core/compute/Scanner.h"

namespace pixtally {

// Runs one kernel on small made-up images, and compares what it gives with answers worked out on the host.
// It has buffers of its own, so it may be called in the middle of other work on the device.
bool givesKnownAnswers(Device& device, const Program& program, std::string_view kernel);

// A made-up frame whose pixels are scattered over a few known values.
struct CheckImage {
    static constexpr int levelCount = 251;

    // With gaps, one level is nodata, and for floats another is NaN. Three channels are RGB.
    CheckImage(SampleType type, Size size, bool hasGaps, int channels = 1);

    static int levelAt(int x, int y, int channel = 0) {
        return (x * x + 31 * x * y + 97 * y + 59 * channel * (x + 1)) % levelCount;
    }
    // NaN for an excluded sample.
    double valueAt(int x, int y, int channel = 0) const { return values[levelAt(x, y, channel)]; }

    std::array<double, levelCount> values{}; // Of each level, ascending; NaN for the gaps.
    Frame frame;
};

// A second set of the engine's parts, as the first may be in the middle of a slice.
struct CheckEngine {
    explicit CheckEngine(Device& on)
        : device(on), store(on, TileStore::leastCacheBytes), finder(on, store), scanner(on, store, finder) {}
    // Commands may still name the memory of the members.
    ~CheckEngine() { device.drain(); }

    Device& device;
    TileStore store;
    PixelFinder finder;
    Scanner scanner;
};

// Each checks one kernel of the program, on images with or without gaps.
bool checkHistogram(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkMeanStdDev(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkSelectRange(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkMixChannels(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkSplitMosaic(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkBlankInvalid(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkConvolve(CheckEngine& engine, const Program& program, bool hasGaps);
bool checkConvolve3x3(CheckEngine& engine, const Program& program, bool hasGaps);

} // namespace pixtally
