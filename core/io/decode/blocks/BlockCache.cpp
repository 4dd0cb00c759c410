#include "core/io/decode/blocks/BlockCache.h"

#include "core/io/decode/Limits.h"

namespace pixtally {
namespace {

constexpr std::size_t bookkeepingBytes = 256; // Of each entry, which counts where blocks are tiny.

} // namespace

BlockCache& BlockCache::shared() {
    static BlockCache cache;
    return cache;
}

void BlockCache::drop(std::map<Key, Entry>::iterator entry) {
    m_bytes -= entry->second.bytes + bookkeepingBytes;
    if (entry->second.memory)
        m_uses.erase(entry->second.use);
    m_entries.erase(entry);
}

void BlockCache::forget(const Shelf* shelf) {
    const std::lock_guard lock(m_mutex);
    for (auto entry = m_entries.lower_bound({shelf, 0}); entry != m_entries.end() && entry->first.first == shelf;)
        drop(entry++);
}

// Returns the memory of a dropped block of the same size, if there is one. Were it freed, it would stay in the heap of
// the thread that made it, and the heaps of several threads together could grow to several times the capacity.
std::shared_ptr<std::byte[]> BlockCache::makeRoom(std::size_t bytes, std::size_t capacity) {
    std::shared_ptr<std::byte[]> spare;
    while (m_bytes > capacity && !m_uses.empty()) {
        const auto oldest = m_entries.find(m_uses.front());
        // Copied before the count is read, as that orders the last reader's work before the next writer's.
        if (std::shared_ptr<std::byte[]> memory = oldest->second.memory;
            oldest->second.bytes == bytes && memory.use_count() == 2)
            spare = std::move(memory);
        drop(oldest);
    }
    return spare;
}

BlockCache::Bytes BlockCache::get(Key key, std::size_t bytes, std::size_t leastBytes,
                                  const std::function<void(std::byte*)>& fill) {
    std::unique_lock lock(m_mutex);
    for (auto found = m_entries.find(key); found != m_entries.end(); found = m_entries.find(key)) {
        if (found->second.memory) {
            m_uses.splice(m_uses.end(), m_uses, found->second.use);
            return found->second.memory;
        }
        m_filled.wait(lock);
    }
    std::list<Key> use{key};
    const auto entry = m_entries.emplace(key, Entry{.bytes = bytes, .use = use.begin()}).first;
    m_bytes += bytes + bookkeepingBytes;
    std::shared_ptr<std::byte[]> memory = makeRoom(bytes, std::max(pixelMemory(), leastBytes));
    lock.unlock();
    try {
        if (!memory)
            memory = std::make_unique_for_overwrite<std::byte[]>(bytes);
        fill(memory.get());
    } catch (...) {
        lock.lock();
        drop(entry);
        m_filled.notify_all();
        throw;
    }
    lock.lock();
    entry->second.memory = memory;
    m_uses.splice(m_uses.end(), use);
    m_filled.notify_all();
    return memory;
}

} // namespace pixtally
