#pragma once

#include "core/compute/TileCache.h"
#include "core/compute/TileMaker.h"
#include "core/compute/TileSupply.h"

#include <list>

namespace pixtally {

// Brings the tiles of any recipe to the device. A plane in memory gets a buffer of its own, unless it is too large for
// that or too small to be worth it. Other tiles pass through one bounded cache, unless they can be read in place.
class TileStore {
public:
    // Keeps its tiles from being evicted. It may be destroyed as soon as the commands that read them are queued.
    class Lease : public PlacedTiles {
    public:
        Lease() = default;
        Lease(Lease&& other) noexcept;
        Lease& operator=(Lease&&) = delete;
        ~Lease();

    private:
        friend class TileStore;
        TileCache* m_cache = nullptr;
    };

    // With this, a quarter of the cache holds the nine float64 tiles that a filter reads for one tile.
    static constexpr std::size_t leastCacheBytes = 18 << 20;

    // By default the cache's size suits the device.
    explicit TileStore(Device& device, std::optional<std::size_t> cacheBytes = {});

    // What some recipes whose tiles are leased side by side need of the cache.
    struct Demand {
        std::size_t widestTile = 0; // A tile of any size can keep one of this size from its place.
        int inputTiles = 0;         // To make one tile.
    };

    Demand demandOf(const std::vector<RecipePtr>& recipes) const;
    // How many such tiles make a slice: few enough to lease at once, and to make in a short time.
    int tilesPerSlice(const ChannelRecipe& recipe, Demand ofAll) const;
    int tilesPerSlice(const ChannelRecipe& recipe) const { return tilesPerSlice(recipe, demandOf(recipe)); }
    // All leases together hold at most a slice. The supply has what the tiles need.
    Lease lease(const ChannelRecipe& recipe, std::vector<int> tiles, const TileSupply& supply = {}) {
        return lease(recipe, std::move(tiles), supply, roomForInputs(demandOf(recipe)));
    }
    // Copies tiles to the host, one after another, and waits for them.
    void read(const ChannelRecipe& recipe, std::span<const int> tiles, std::byte* target,
              const TileSupply& supply = {});
    // Frees the buffers of planes that no longer exist.
    void dropDeadPlanes();

private:
    struct Resident {
        std::weak_ptr<const Plane> plane;
        std::uint64_t id;
        Buffer buffer;
    };

    bool getsOwnBuffer(const ChannelRecipe& recipe) const;
    Demand demandOf(const ChannelRecipe& recipe) const;
    int cachedInputsOf(const ChannelRecipe& recipe) const;
    int roomForInputs(Demand demand) const;
    Buffer ownBuffer(const PlanePtr& plane);
    // Of tiles that were read on demand into one piece of memory, if the device can read that. Else no buffer.
    Buffer inPlace(const ChannelRecipe& recipe, const std::vector<int>& tiles, const TileSupply& supply);
    void upload(const ChannelRecipe& recipe, const PlacedTiles& targets, const TileSupply& supply);
    // room is how many tiles of the cache are free for the inputs, and for their inputs in turn.
    Lease lease(const ChannelRecipe& recipe, std::vector<int> tiles, const TileSupply& supply, int room);
    void derive(const ChannelRecipe& recipe, const PlacedTiles& targets, const TileSupply& supply, int room);

    Device& m_device;
    TileMaker m_maker;
    std::size_t m_cacheBytes;
    TileCache m_cache;
    Buffer m_cacheBuffer;
    std::list<Resident> m_residents; // The most recently used first.
};

} // namespace pixtally
