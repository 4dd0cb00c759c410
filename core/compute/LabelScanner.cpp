#include "core/compute/LabelScanner.h"

#include "core/compute/KernelTypes.h"

namespace pixtally {

void LabelScanner::sum(const ChannelRecipe& recipe, std::span<const int> tiles, const TileSupply& supply,
                       LabelSums& sums) {
    const LabelPlane& plane = sums.plane();
    const TileStore::Lease lease = m_store.lease(recipe, {tiles.begin(), tiles.end()}, supply);
    const std::size_t mostBytes = std::min<std::size_t>(m_device.limits().allocationBytes / 2, 128 << 20);

    // Each launch takes tiles whose parts follow one another, so that they are sent as they lie.
    for (std::size_t next = 0; next < lease.tiles.size();) {
        std::vector<kernel::LabelEntry> entries;
        const Part* first = plane.partsIn(lease.tiles[next]).data();
        const Part* end = first;
        for (; next < lease.tiles.size(); ++next) {
            const std::span<const Part> own = plane.partsIn(lease.tiles[next]);
            if (own.data() != end || (end - first) * sizeof(PartSums) > mostBytes ||
                (end->firstBlock - first->firstBlock) * sizeof(LabelBlock) > mostBytes)
                break;
            entries.push_back(
                {lease.places[next], static_cast<std::uint32_t>(end - first), static_cast<std::uint32_t>(own.size())});
            end += own.size();
        }
        const auto send = [&](Buffer& buffer, std::span<const std::byte> bytes) {
            m_device.reserve(buffer, bytes.size());
            m_device.write(buffer, 0, bytes);
        };
        send(m_parts, std::as_bytes(std::span(first, end + 1)));
        send(m_blocks, std::as_bytes(plane.blocks().subspan(first->firstBlock, end->firstBlock - first->firstBlock)));
        const std::span results = sums.parts().subspan(first - plane.parts().data(), end - first);
        m_device.reserve(m_sums, results.size_bytes());
        const std::size_t groups = entries.size();
        m_device.launch({KernelProgram::Kind::Labels, recipe.type}, "labelSums", groups,
                        {lease.buffer, m_device.send(m_entries, std::move(entries)), m_parts, m_blocks, m_sums});
        m_device.read(m_sums, 0, std::as_writable_bytes(results));
    }
    m_device.finish();
    m_device.timings().tilesScanned += tiles.size();
}

} // namespace pixtally
