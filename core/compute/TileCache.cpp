#include "core/compute/TileCache.h"

#include <algorithm>
#include <new>
#include <span>

namespace pixtally {

TileCache::Claim TileCache::claim(const std::string& recipeId, int tile, std::uint32_t size) {
    if (const auto tiles = m_index.find(recipeId); tiles != m_index.end()) {
        if (const auto found = tiles->second.find(tile); found != tiles->second.end()) {
            ++m_places[found->second].pins;
            return {found->second, false};
        }
    }
    const std::uint32_t start = makeRoom(size);
    const auto tiles = m_index.try_emplace(recipeId).first;
    tiles->second[tile] = start;
    m_places[start] = {start, size, 1, tiles, tile};
    for (std::uint32_t i = 1; i < size; ++i)
        m_places[start + i].start = start;
    return {start, true};
}

std::uint32_t TileCache::makeRoom(std::uint32_t size) {
    for (std::size_t tried = 0; tried <= m_places.size(); tried += size) {
        std::uint32_t start = (m_next + size - 1) / size * size;
        if (start + size > m_places.size())
            start = 0;
        m_next = start + size;
        const std::span wanted(&m_places[start], size);
        if (std::ranges::any_of(wanted,
                                [&](const Place& place) { return place.start && m_places[*place.start].pins > 0; }))
            continue;
        for (const Place& place : wanted) {
            if (place.start)
                evict(*place.start);
        }
        return start;
    }
    throw std::bad_alloc();
}

void TileCache::evict(std::uint32_t start) {
    const Place head = m_places[start];
    head.recipe->second.erase(head.tile);
    if (head.recipe->second.empty())
        m_index.erase(head.recipe);
    std::fill_n(m_places.begin() + start, head.size, Place());
}

} // namespace pixtally
