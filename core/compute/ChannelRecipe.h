#pragma once

#include "core/formula/Expression.h"
#include "core/image/TileWalk.h"
#include "core/stats/Channels.h"
#include "core/stats/Keys.h"

namespace pixtally {

struct ChannelRecipe;
using RecipePtr = std::shared_ptr<const ChannelRecipe>;

// A filter in the form that convolve takes.
struct Convolution {
    int width = 1;
    int height = 1;
    bool isSeparable = false;
    std::vector<double> weights;
    Border border = Border::Reflect;
};

// Says how the tiles of one channel are made: they are those of a stored plane, or a step applied to other recipes.
struct ChannelRecipe {
    enum class Kind : std::uint8_t { Stored, Luma, Mean, Bayer, Pointwise, Filtered, Ranked };

    Kind kind = Kind::Stored;
    std::string id; // Recipes with the same id give the same tiles, so it keys the tile cache.
    SampleType type = SampleType::UInt8;
    TileGrid grid;
    std::int64_t pixelCount = 0; // The pixels after these, row by row, do not exist.
    std::optional<KeyRange> nodata;
    std::vector<RecipePtr> inputs;
    PlanePtr plane;          // For Stored.
    int cell = 0;            // For Bayer: x + 2 y of the place in the 2 x 2 pattern.
    Convolution convolution; // For Filtered, and without weights for Ranked.
    Rank rank = Rank::Median;
    std::shared_ptr<const Expression> expression; // For Pointwise.

    bool hasWindow() const { return kind == Kind::Filtered || kind == Kind::Ranked; }
    std::size_t tileBytes() const { return tilePixels * sampleBytes(type); }
    // The kernels take nodata as a first key and a count, which is 0 without nodata.
    std::uint64_t firstNodataKey() const { return nodata ? nodata->low : 0; }
    std::uint32_t nodataKeyCount() const { return nodata ? nodata->high - nodata->low + 1 : 0; }
    // The tiles of each input that a tile is made from; for a filter 3 x 3, for Bayer 2 x 2. One that is outside the
    // grid or out of reach is replaced by a neighbour.
    std::vector<int> inputTiles(int tile) const;
    // These three are as for a plane, and follow from the planes that the tiles are made from.
    bool isInMemory() const;
    int tilesAtOnce() const;
    int bandColumns() const;
    // Roughly how many scans of a tile take as long as making it.
    int cost() const;
};

} // namespace pixtally
