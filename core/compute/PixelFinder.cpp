#include "core/compute/PixelFinder.h"

namespace pixtally {

void PixelFinder::narrow(std::vector<MaskBits>& bits, const ChannelRecipe& recipe, KeyRange keys,
                         const std::vector<int>& tiles, const TileSupply& supply) {
    const std::size_t step = m_store.tilesPerSlice(recipe);
    for (std::size_t start = 0; start < tiles.size(); start += step) {
        const std::size_t count = std::min(step, tiles.size() - start);
        const TileStore::Lease lease = m_store.lease(recipe, {&tiles[start], &tiles[start] + count}, supply);
        m_found.resize(count);
        m_device.reserve(m_bits, count * sizeof(MaskBits));
        m_device.launch({KernelProgram::Kind::Scan, recipe.type}, "selectRange", count,
                        {lease.buffer, m_device.send(m_places, std::vector(lease.places)), keys.low,
                         keys.high - keys.low, recipe.firstNodataKey(), recipe.nodataKeyCount(), m_bits});
        m_device.read(m_bits, 0, std::as_writable_bytes(std::span(m_found)));
        m_device.finish();
        for (std::size_t i = 0; i < count; ++i)
            std::ranges::transform(bits[start + i], m_found[i], bits[start + i].begin(), std::bit_and());
    }
}

std::vector<MaskBits> PixelFinder::present(const ChannelView& view, const std::vector<int>& tiles,
                                           const TileSupply& supply) {
    std::vector<MaskBits> bits(view.exclusions.empty() ? 0 : tiles.size(), Mask::fullTile()->bits);
    for (const RecipePtr& recipe : view.exclusions)
        narrow(bits, *recipe, finiteKeys(recipe->type), tiles, supply);
    return bits;
}

std::vector<MaskBits> PixelFinder::inRange(const ChannelView& view, ValueRange range, const std::vector<int>& tiles,
                                           const TileSupply& supply) {
    const std::optional<KeyRange> keys = keysIn(view.recipe->type, range);
    if (!keys)
        return std::vector<MaskBits>(tiles.size());
    std::vector<MaskBits> bits = present(view, tiles, supply);
    bits.resize(tiles.size(), Mask::fullTile()->bits);
    narrow(bits, *view.recipe, *keys, tiles, supply);
    return bits;
}

std::vector<MaskBits> PixelFinder::narrowed(const ChannelView& view, const std::vector<int>& tiles,
                                            const TileSupply& supply) {
    std::vector<MaskBits> bits;
    if (view.threshold)
        bits = inRange(view.thresholdChannel ? *view.thresholdChannel : view, *view.threshold, tiles, supply);
    if (view.variation.only) {
        bits.resize(tiles.size(), Mask::fullTile()->bits);
        narrow(bits, *view.recipe,
               keysIn(view.recipe->type, *view.variation.only).value_or(finiteKeys(view.recipe->type)), tiles, supply);
    }
    return bits;
}

} // namespace pixtally
