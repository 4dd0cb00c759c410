#pragma once

#include "core/stats/Channels.h"
#include "core/stats/Keys.h"

namespace pixtally {

struct Source;
using SourcePtr = std::shared_ptr<const Source>;

// A filter in the form that convolve takes.
struct Convolution {
    int width = 1;
    int height = 1;
    bool isSeparable = false;
    std::vector<double> weights;
    Border border = Border::Reflect;
};

// The recipe for the tiles of one channel: a stored plane, or a step applied to other sources.
struct Source {
    enum class Kind : std::uint8_t { Stored, Luma, Mean, Bayer, Blanked, Filtered };

    Kind kind = Kind::Stored;
    std::string id; // Equal for equal tiles.
    SampleType type = SampleType::UInt8;
    TileGrid grid;
    std::int64_t pixelCount = 0; // The pixels after these, row by row, do not exist.
    std::optional<KeyRange> nodata;
    std::vector<SourcePtr> inputs;
    PlanePtr plane;          // Stored.
    int cell = 0;            // Bayer: x + 2 y.
    Convolution convolution; // Filtered.

    std::size_t tileBytes() const { return tilePixels * sampleBytes(type); }
    // As the kernels take it.
    std::uint64_t firstNodataKey() const { return nodata ? nodata->low : 0; }
    std::uint32_t nodataKeyCount() const { return nodata ? nodata->high - nodata->low + 1 : 0; }
    // The tiles of each input that a tile is made from; for a filter 3 x 3, for Bayer 2 x 2. One that is outside the
    // grid or out of reach is replaced by a neighbour.
    std::vector<int> inputTiles(int tile) const;
};

// Ascending and without repeats.
std::vector<int> sortedOnce(std::vector<int> tiles);

SourcePtr makeSource(const Frame& frame, const Processing& processing, const ChannelInfo& channel);

// The sources whose nodata samples exclude a pixel of the channel, although its own sample there looks valid.
std::vector<SourcePtr> exclusionsOf(const Frame& frame, const Source& source, const ChannelInfo& channel);

// Whether making or measuring any channel of the frame takes doubles.
bool needsDoubles(const Frame& frame, const Processing& processing);

} // namespace pixtally
