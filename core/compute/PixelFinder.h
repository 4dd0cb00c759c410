#pragma once

#include "core/compute/ChannelView.h"
#include "core/compute/TileStore.h"

namespace pixtally {

// Finds pixels by their value. It takes ascending tiles of the channel's own grid, and returns bits for each.
class PixelFinder {
public:
    PixelFinder(Device& device, TileStore& store) : m_device(device), m_store(store) {}

    // The pixels that are not excluded and whose value is in the range.
    std::vector<MaskBits> inRange(const ChannelView& view, ValueRange range, const std::vector<int>& tiles,
                                  const TileSupply& supply = {});
    // The pixels that the view's threshold and variation keep. No bits if it has neither.
    std::vector<MaskBits> narrowed(const ChannelView& view, const std::vector<int>& tiles, const TileSupply& supply);
    // The pixels that none of the view's exclusions takes out. No bits if it has none.
    std::vector<MaskBits> present(const ChannelView& view, const std::vector<int>& tiles, const TileSupply& supply);

private:
    // Clears the pixels whose sample is nodata or outside keys.
    void narrow(std::vector<MaskBits>& bits, const ChannelRecipe& recipe, KeyRange keys, const std::vector<int>& tiles,
                const TileSupply& supply);

    Device& m_device;
    TileStore& m_store;
    Buffer m_places;
    Buffer m_bits;
    std::vector<MaskBits> m_found;
};

} // namespace pixtally
