#pragma once

#include <array>
#include <cstdint>

// The structs that scan.cl, window.cl, pair.cl and labels.cl in kernels/ declare and explain.
namespace pixtally::kernel {

inline constexpr std::uint32_t byGuess = 1;
inline constexpr std::uint32_t bySearch = 2;
inline constexpr std::uint32_t summarise = 4;
inline constexpr std::uint32_t centred = 8;
inline constexpr std::uint32_t byPairs = 16;

// Sizes that the kernels get as defines.
inline constexpr int copies = 8;
inline constexpr int fewSlots = 1026;
inline constexpr int runTiles = 32;
inline constexpr int ringStride = 256 + 48;
inline constexpr int stripRows = 8;
inline constexpr int partTaps = 65;

// Counting 8-bit samples by pairs takes a table that only a large job is worth.
inline constexpr std::size_t pairCounters = 65536;
inline constexpr std::int64_t leastTilesByPairs = 16;

// A tile's place is its offset in a buffer, in units of this many bytes.
inline constexpr std::size_t placeBytes = 65536;

struct Tile {
    std::uint32_t place;
    std::int32_t mask;
    std::uint32_t first;
};

struct Run {
    std::uint64_t low, span, nodata, saturation, centre;
    double origin, scale, unit;
    std::uint32_t nodataCount, firstTile, tileCount, counts, slots, edges, shift, doubt, flags, pairs;
};

struct Summary {
    std::uint64_t min, max, centre;
    std::array<std::uint64_t, 4> sums;
    std::uint32_t count, saturated;
};

struct Window {
    std::uint64_t nodata;
    std::int32_t nodataCount, frameWidth, frameHeight, lastRow, lastRowLength, width, height;
    std::int32_t isSeparable, reflects, validOnly;
};

struct Patch {
    std::uint32_t place;
    std::array<std::uint32_t, 9> inputs;
    std::int32_t x, y;
};

struct Side {
    double nodata, threshold, low, high, scale, bias;
    std::uint32_t bins, firstEdge, searches, unused;
};

struct PairEntry {
    std::uint32_t a, b;
    std::int32_t mask;
    std::uint32_t first;
};

struct PairSums {
    std::array<double, 2> centre;
    double count;
    std::array<double, 2> sums, squares;
    double product;
    std::array<double, 2> whereOtherIsAbove;
};

struct LabelEntry {
    std::uint32_t place, firstPart, partCount;
};

} // namespace pixtally::kernel
