#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pixtally {

// Decides which tile lies where in a buffer of a fixed number of places. The oldest tile that is not pinned makes way.
// A tile takes 1, 2, 4 or 8 places, from a multiple of that number on.
class TileCache {
public:
    explicit TileCache(std::uint32_t places) : m_places(places) {}

    struct Claim {
        std::uint32_t place;
        bool isNew; // The caller has to fill it.
    };

    // Pins the tile until release().
    Claim claim(const std::string& recipeId, int tile, std::uint32_t size);
    void release(std::uint32_t place) { --m_places[place].pins; }

private:
    using Index = std::map<std::string, std::map<int, std::uint32_t>>;

    struct Place {
        std::optional<std::uint32_t> start; // Of the tile that covers it. The rest is set at the start only.
        std::uint32_t size = 0;
        int pins = 0;
        Index::iterator recipe;
        int tile = 0;
    };

    std::uint32_t makeRoom(std::uint32_t size);
    void evict(std::uint32_t start);

    std::vector<Place> m_places;
    Index m_index;
    std::uint32_t m_next = 0;
};

} // namespace pixtally
