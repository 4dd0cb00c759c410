#pragma once

#include "core/compute/LabelScanner.h"
#include "core/compute/PairScanner.h"
#include "core/compute/Scanner.h"

namespace pixtally {

// Runs one kernel on small made-up images, and compares what it gives with answers worked out on the host.
// It has buffers of its own, so it may be called in the middle of other work on the device.
bool givesKnownAnswers(Device& device, const KernelProgram& program, std::string_view kernel);

// A made-up frame whose pixels are scattered over a few known values.
struct CheckImage {
    static constexpr int levelCount = 251;

    // With gaps, one level is nodata, and for floats another is NaN. Three channels are RGB.
    // The levels spread over most of an integer type's range, and over both signs, unless they are bunched.
    CheckImage(SampleType type, Size size, bool hasGaps, int channels = 1, bool isBunched = false);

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
    CheckEngine(Device& on, std::size_t cacheBytes)
        : device(on), store(on, cacheBytes), finder(on, store), scanner(on, store, finder), pairs(on, store, finder),
          labels(on, store) {}
    // Commands may still name the memory of the members.
    ~CheckEngine() { device.drain(); }

    Device& device;
    TileStore store;
    PixelFinder finder;
    Scanner scanner;
    PairScanner pairs;
    LabelScanner labels;
};

// Between them, these cross the edges of tiles in both directions, also at half their size.
inline constexpr std::array derivedSizes{Size{522, 19}, Size{13, 522}};

// tolerance is relative to the image's largest value, and applies to float results only.
bool makesRightTiles(CheckEngine& engine, const ChannelRecipe& recipe, const CheckImage& image, double tolerance,
                     const std::function<double(int x, int y)>& expectedAt);

// Each checks one kernel of the program, on images with or without gaps.
bool checkHistogram(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkMeanStdDev(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkSelectRange(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkMixChannels(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkSplitMosaic(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkFormula(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkRankFilter(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkJointHistogram(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkSelectCells(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkLabelSums(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkConvolve(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkConvolveSeparable(CheckEngine& engine, const KernelProgram& program, bool hasGaps);
bool checkConvolve3x3(CheckEngine& engine, const KernelProgram& program, bool hasGaps);

} // namespace pixtally
