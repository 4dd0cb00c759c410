#pragma once

#include "core/io/decode/blocks/BlockCache.h"
#include "core/io/decode/blocks/BlockedImage.h"

namespace pixtally {

// The blocks of one image, decoded when they are first needed. Any thread may use it.
class CachedBlocks {
public:
    explicit CachedBlocks(BlockedImage image);

    const BlockedImage& image() const { return m_image; }
    // As in TileSource.
    int bandColumns() const;
    // The block's rows without padding, plane after plane. Throws an Error that names the file and the place, and from
    // then on always that one; or std::bad_alloc.
    BlockCache::Bytes get(const Block& block);

private:
    std::size_t leastCacheBytes() const;
    void decode(const Block& block, std::byte* target);

    BlockedImage m_image;
    BlockCache::Shelf m_shelf;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<BlockReader>> m_idleReaders;
    std::map<std::int64_t, Error> m_failures;
};

} // namespace pixtally
