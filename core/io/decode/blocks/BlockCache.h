#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>

namespace pixtally {

// The decoded blocks of all open files, within pixelMemory(). The one that was used longest ago makes way.
// Any thread may use it.
class BlockCache {
public:
    using Bytes = std::shared_ptr<const std::byte[]>;

    // One user's blocks, which go when this does.
    class Shelf {
    public:
        // While this user reads, the cache may grow to leastBytes, without which it would decode each block many times.
        explicit Shelf(std::size_t leastBytes) : m_cache(shared()), m_leastBytes(leastBytes) {}
        Shelf(const Shelf&) = delete;
        Shelf& operator=(const Shelf&) = delete;
        ~Shelf() { m_cache.forget(this); }

        // Calls fill unless the block is there or another thread is filling it. If fill throws, nothing is kept.
        Bytes get(std::int64_t index, std::size_t bytes, const std::function<void(std::byte*)>& fill) const {
            return m_cache.get({this, index}, bytes, m_leastBytes, fill);
        }

    private:
        BlockCache& m_cache;
        std::size_t m_leastBytes;
    };

    static BlockCache& shared();

private:
    using Key = std::pair<const Shelf*, std::int64_t>;

    struct Entry {
        std::shared_ptr<std::byte[]> memory; // Null while it is being filled.
        std::size_t bytes = 0;
        std::list<Key>::iterator use;
    };

    Bytes get(Key key, std::size_t bytes, std::size_t leastBytes, const std::function<void(std::byte*)>& fill);
    std::shared_ptr<std::byte[]> makeRoom(std::size_t bytes, std::size_t capacity);
    void drop(std::map<Key, Entry>::iterator entry);
    void forget(const Shelf* shelf);

    mutable std::mutex m_mutex;
    std::condition_variable m_filled;
    std::map<Key, Entry> m_entries;
    std::list<Key> m_uses; // Of the filled entries, the oldest first.
    std::size_t m_bytes = 0;
};

} // namespace pixtally
