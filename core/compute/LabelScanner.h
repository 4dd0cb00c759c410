#pragma once

#include "core/compute/LabelSums.h"
#include "core/compute/TileStore.h"

namespace pixtally {

// Runs the kernel of kernels/labels.cl.
class LabelScanner {
public:
    LabelScanner(Device& device, TileStore& store) : m_device(device), m_store(store) {}

    // Fills in the parts of some tiles, which are at most a slice. The recipe has no nodata.
    void sum(const ChannelRecipe& recipe, std::span<const int> tiles, const TileSupply& supply, LabelSums& sums);

private:
    Device& m_device;
    TileStore& m_store;
    Buffer m_entries;
    Buffer m_parts;
    Buffer m_blocks;
    Buffer m_sums;
};

} // namespace pixtally
