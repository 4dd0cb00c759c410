#include "core/compute/check/Checks.h"

#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

// For a coordinate that is less than size outside.
int reflected(int at, int size) {
    return at < 0 ? -at : at < size ? at : 2 * (size - 1) - at;
}

double filteredAt(const CheckImage& image, const Filter& filter, Border border, int x, int y) {
    const Size size = image.frame.size();
    double sum = 0;
    for (int tap = 0; tap < filter.width * filter.height; ++tap) {
        const int fromX = x + tap % filter.width - filter.width / 2;
        const int fromY = y + tap / filter.width - filter.height / 2;
        if (border == Border::Valid && !size.contains(fromX, fromY))
            return NAN;
        sum += filter.weights[tap] * image.valueAt(reflected(fromX, size.width), reflected(fromY, size.height));
    }
    return sum;
}

bool filtersRight(CheckEngine& engine, SampleType type, bool hasGaps, std::string_view weights) {
    const Filter filter = Filter::parse(weights);
    const Processing processing{.filter = filter, .border = hasGaps ? Border::Valid : Border::Reflect};
    return std::ranges::all_of(derivedSizes, [&](Size size) {
        const CheckImage image(type, size, hasGaps);
        const RecipePtr recipe =
            ChannelRecipes(image.frame, processing, findChannel(image.frame, processing, "0")).samples;
        return makesRightTiles(engine, *recipe, image, 1e-3,
                               [&](int x, int y) { return filteredAt(image, filter, processing.border, x, y); });
    });
}

} // namespace

bool makesRightTiles(CheckEngine& engine, const ChannelRecipe& recipe, const CheckImage& image, double tolerance,
                     const std::function<double(int x, int y)>& expectedAt) {
    const Size size = recipe.grid.size();
    Plane made(size, recipe.type);
    std::vector<int> tiles(recipe.grid.tileCount());
    std::iota(tiles.begin(), tiles.end(), 0);
    engine.store.read(recipe, tiles, made.tile(0));
    const double allowed = isInteger(recipe.type) ? 0 : tolerance * image.values.back();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double expected = expectedAt(x, y);
            const double got = made.value(x, y);
            if (std::isnan(expected) ? !std::isnan(got) : !(std::abs(got - expected) <= allowed))
                return false;
        }
    }
    return true;
}

bool checkMixChannels(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const CheckImage image(program.type, derivedSizes[0], hasGaps, 3);
    const double excluded = isInteger(program.output) ? image.frame.nodata.value_or(0) : NAN;
    return std::ranges::all_of(std::array{"luma", "mean"}, [&](const char* name) {
        const ChannelInfo mixed = findChannel(image.frame, {}, name);
        ChannelInfo channel = mixed;
        channel.type = program.output;
        return makesRightTiles(
            engine, *ChannelRecipes(image.frame, {}, channel).samples, image, 1e-6, [&](int x, int y) {
                const auto stored = [&](int index) { return image.valueAt(x, y, index); };
                return std::isnan(stored(0) + stored(1) + stored(2)) ? excluded : sampleFrom(mixed, stored);
            });
    });
}

bool checkSplitMosaic(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    const Processing processing{.bayer = BayerPattern::RGGB};
    return std::ranges::all_of(derivedSizes, [&](Size size) {
        const CheckImage image(program.type, size, hasGaps);
        const Plane& mosaic = *image.frame.channels.front().plane;
        return std::ranges::all_of(availableChannels(image.frame, processing), [&](const ChannelInfo& channel) {
            return makesRightTiles(
                engine, *ChannelRecipes(image.frame, processing, channel).samples, image, 0,
                [&](int x, int y) { return mosaic.value(2 * x + channel.index % 2, 2 * y + channel.index / 2); });
        });
    });
}

bool checkConvolve(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    // In the CPU shape, this kernel takes all grids.
    return filtersRight(engine, program.type, hasGaps, "1,-2,3,4,-5;6,0,-1,2,3;-4,5,1,-3,2") &&
           (engine.device.limits().gpuShape ||
            (checkConvolveSeparable(engine, program, hasGaps) && checkConvolve3x3(engine, program, hasGaps)));
}

bool checkConvolveSeparable(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    return filtersRight(engine, program.type, hasGaps, "1,2,-3,4,5;2,4,-6,8,10;-1,-2,3,-4,-5");
}

bool checkConvolve3x3(CheckEngine& engine, const KernelProgram& program, bool hasGaps) {
    return filtersRight(engine, program.type, hasGaps, "1,-2,3;4,5,-6;-7,8,10");
}

} // namespace pixtally
