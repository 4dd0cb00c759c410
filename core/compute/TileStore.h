#pragma once

#include "core/compute/Deriver.h"
#include "core/compute/TileCache.h"

#include <list>

namespace pixtally {

// Brings the tiles of any source to the device. A stored plane gets a buffer of its own where it fits. Derived tiles,
// and the tiles of planes that are too large for that or too small to be worth it, pass through one bounded cache.
class TileStore {
public:
    // Keeps its tiles in place. It may end once the commands that read them are queued.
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

    explicit TileStore(Device& device);

    // How many such tiles make a slice: few enough to lease at once, and to make in a short time.
    int tilesPerSlice(const Source& source) const;
    // All leases together hold at most a slice.
    Lease lease(const Source& source, std::vector<int> tiles) { return lease(source, std::move(tiles), 0.5); }
    // Frees the buffers of planes that no longer exist.
    void dropDeadPlanes();

private:
    struct Resident {
        std::weak_ptr<const Plane> plane;
        std::uint64_t id;
        Buffer buffer;
    };

    bool getsOwnBuffer(const Source& source) const;
    int cacheCapacity(const Source& source) const;
    Buffer ownBuffer(const PlanePtr& plane);
    void upload(const Source& source, const PlacedTiles& targets);
    // room is the share of the cache that is free for the inputs, and for their inputs in turn.
    Lease lease(const Source& source, std::vector<int> tiles, double room);
    void derive(const Source& source, const PlacedTiles& targets, double room);

    Device& m_device;
    Deriver m_deriver;
    std::size_t m_cacheBytes;
    TileCache m_cache;
    Buffer m_cacheBuffer;
    std::list<Resident> m_residents; // The most recently used first.
};

} // namespace pixtally
