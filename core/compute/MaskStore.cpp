#include "core/compute/MaskStore.h"

#include <utility>

namespace pixtally {

void MaskStore::startSlice() {
    constexpr std::size_t mostOwners = 256;
    const DeviceLimits& limits = m_device.limits();
    const std::size_t mostBytes = std::min<std::size_t>(64 << 20, limits.allocationBytes / 4);
    m_lastOwner = nullptr;
    if (!limits.sharesMemory && m_bits.size() * sizeof(MaskBits) <= mostBytes && m_owners.size() <= mostOwners)
        return;
    m_bits.clear();
    m_sent = 0;
    m_known.clear();
    m_owners.clear();
}

kernel::Tile MaskStore::append(const MaskTile& pixels) {
    const auto* word = std::ranges::find_if(pixels.bits, std::identity());
    m_bits.push_back(pixels.bits);
    return {.mask = static_cast<std::int32_t>(m_bits.size() - 1),
            .first = static_cast<std::uint32_t>((word - pixels.bits.data()) * 64 + std::countr_zero(*word))};
}

kernel::Tile MaskStore::tileAt(std::uint32_t place, const MaskTile& pixels, const Mask* owner) {
    kernel::Tile tile{};
    if (owner == nullptr) {
        tile = append(pixels);
    } else if (const auto known = m_known.find(&pixels); known != m_known.end()) {
        tile = known->second;
    } else {
        if (std::exchange(m_lastOwner, owner) != owner)
            m_owners.push_back(*owner);
        tile = m_known[&pixels] = append(pixels);
    }
    tile.place = place;
    return tile;
}

const Buffer& MaskStore::send() {
    if (m_device.reserve(m_buffer, m_bits.size() * sizeof(MaskBits)))
        m_sent = 0;
    m_device.write(m_buffer, m_sent * sizeof(MaskBits), std::as_bytes(std::span(m_bits).subspan(m_sent)));
    m_sent = m_bits.size();
    return m_buffer;
}

} // namespace pixtally
