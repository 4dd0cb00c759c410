#include "core/compute/check/Checks.h"

#include <cmath>
#include <map>
#include <utility>

namespace pixtally {
namespace {

// The type holds the value exactly.
template <typename Sample>
Sample exactSample(double value) {
    if constexpr (std::is_same_v<Sample, Half>) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value) * 0x1p-112F);
        return {static_cast<std::uint16_t>((bits >> 16 & 0x8000U) | (bits >> 13 & 0x7fffU))};
    } else {
        return static_cast<Sample>(value);
    }
}

// The value of the first level, and the step to the next.
std::pair<double, double> levelsOf(SampleType type, bool isBunched) {
    constexpr int half = CheckImage::levelCount / 2;
    if (!isInteger(type))
        return {0.125 - (isBunched ? 0 : half * 0.25), 0.25};
    const double step = isBunched ? 59 : sampleBytes(type) == 1 ? 1 : isNarrow(type) ? 257 : 16'777'259;
    return {isSignedInteger(type) && !isBunched ? -half * step : 0, step};
}

} // namespace

CheckImage::CheckImage(SampleType type, Size size, bool hasGaps, int channels, bool isBunched) {
    const auto [first, step] = levelsOf(type, isBunched);
    for (int level = 0; level < levelCount; ++level)
        values[level] = first + level * step;
    if (hasGaps && !isInteger(type))
        values[3] = NAN;
    std::vector<PlanePtr> planes;
    planes.reserve(channels);
    for (int channel = 0; channel < channels; ++channel) {
        const auto plane = std::make_shared<Plane>(size, type);
        visitSampleType(type, [&](auto zero) {
            std::vector<decltype(zero)> row(size.width);
            for (int y = 0; y < size.height; ++y) {
                for (int x = 0; x < size.width; ++x)
                    row[x] = exactSample<decltype(zero)>(valueAt(x, y, channel));
                plane->writeRow(0, y, size.width, row.data());
            }
        });
        planes.push_back(plane);
    }
    frame = makeFrame(planes, channels == 3 ? ColorModel::Rgb : ColorModel::Gray);
    if (hasGaps)
        frame.nodata = std::exchange(values[7], NAN);
}

bool givesKnownAnswers(Device& device, const KernelProgram& program, std::string_view kernel) {
    // A kernel that is missing here cannot be launched at all.
    static const std::map<std::string_view, bool (*)(CheckEngine&, const KernelProgram&, bool)> checks{
        {"histogram", checkHistogram},
        {"meanStdDev", checkMeanStdDev},
        {"selectRange", checkSelectRange},
        {"mixChannels", checkMixChannels},
        {"splitMosaic", checkSplitMosaic},
        {"formula", checkFormula},
        {"rankFilter", checkRankFilter},
        {"jointHistogram", checkJointHistogram},
        {"selectCells", checkSelectCells},
        {"convolve", checkConvolve},
        {"convolveSeparable", checkConvolveSeparable},
        {"convolve3x3", checkConvolve3x3},
        {"labelSums", checkLabelSums}};
    const auto check = checks.at(kernel);
    CheckEngine engine(device, TileStore::leastCacheBytes + program.inputs.size() / 32 * TileStore::leastCacheBytes);
    // The kernels have quicker paths for images without excluded samples.
    return check(engine, program, false) && check(engine, program, true);
}

} // namespace pixtally
