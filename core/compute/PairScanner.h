#pragma once

#include "core/compute/KernelTypes.h"
#include "core/compute/PixelFinder.h"
#include "core/stats/Pairs.h"

namespace pixtally {

// Two channels that have one grid, and how they are counted.
struct ChannelPair {
    std::array<ChannelViewPtr, 2> views;
    std::vector<Bins> bins; // Of both, or none if no cells are wanted.
    std::array<double, 2> thresholds{};
};

// What was found under one mask.
struct PairTally {
    Mask mask;
    Histogram cells;
    std::map<int, PairSums> tiles;
    bool isEdited = true; // Else one entry stands for all tiles.

    PairSums total() const;
};

// Runs the kernels of kernels/pair.cl. Both calls throw a gap under their mask.
class PairScanner {
public:
    PairScanner(Device& device, TileStore& store, PixelFinder& finder)
        : m_device(device), m_store(store), m_finder(finder) {}

    // Reads only the tiles in which the mask differs from the tally's. If it throws, the tally is of no more use.
    void update(PairTally& tally, const ChannelPair& pair, const Mask& mask, const Progress& progress);
    // The pixels of within whose cell is in the gate.
    Mask select(const ChannelPair& pair, const std::vector<bool>& gate, const Mask& within, const Progress& progress);

private:
    struct Slice;

    void forEachSliceOf(const ChannelPair& pair, const std::vector<int>& tiles, const Mask& mask,
                        const Progress& progress, const std::function<void(const Slice&)>& work);
    // Returns the slice's tiles that have any pixel under the mask.
    std::vector<int> sendEntries(const Slice& slice, const Mask& mask);
    void count(const Slice& slice, const Mask& mask, int sign, PairTally& tally);

    Device& m_device;
    TileStore& m_store;
    PixelFinder& m_finder;
    Buffer m_entries;
    Buffer m_masks;
    Buffer m_sides;
    Buffer m_edges;
    Buffer m_counts;
    Buffer m_results;
    std::vector<std::uint32_t> m_readCounts;
};

} // namespace pixtally
