#include "core/io/decode/blocks/CachedBlocks.h"

#include "core/io/decode/Limits.h"

#include <optional>

namespace pixtally {
namespace {

// Blocks on a band's edge are decoded twice, which at this width costs 3 % more. A row of it fits any cache.
constexpr int usualBandColumns = 32;

class BlockSink : public PixelSink {
public:
    BlockSink(const BlockedImage& image, const Block& block, std::byte* target)
        : PixelSink(image.type, image.planeCount), m_bytes(sampleBytes(image.type)), m_block(block), m_target(target) {}

    void writeRow(int plane, int x, int y, int count, const void* samples, int stride) override {
        const PixelRect& rect = m_block.rect;
        const std::int64_t row = std::int64_t{plane - m_block.plane} * rect.height + y - rect.y;
        gatherSamples(m_target + (row * rect.width + x - rect.x) * m_bytes, static_cast<const std::byte*>(samples),
                      count, m_bytes, stride);
    }

private:
    std::size_t m_bytes;
    const Block& m_block;
    std::byte* m_target;
};

} // namespace

CachedBlocks::CachedBlocks(BlockedImage image) : m_image(std::move(image)), m_shelf(leastCacheBytes()) {
    requireMemory(static_cast<double>(leastCacheBytes()) + m_image.readerBytes);
}

int CachedBlocks::bandColumns() const {
    const int ofBlock = (m_image.block.width - 1) / tileSide + 1;
    return (usualBandColumns + ofBlock - 1) / ofBlock * ofBlock;
}

// The blocks under one row of a band. A row of long strips is asked for in many parts, and a filter needs three rows.
std::size_t CachedBlocks::leastCacheBytes() const {
    constexpr int mostPlanesAtOnce = 8;
    const Size block{std::min(m_image.block.width, m_image.size.width),
                     std::min(m_image.block.height, m_image.size.height)};
    const int rows = block.width > 2 * usualBandColumns * tileSide ? 3 * tileSide : tileSide;
    const std::size_t across = std::min(m_image.columns(), (bandColumns() * tileSide - 1) / block.width + 1);
    const std::size_t down = std::min(m_image.rows(), (rows - 1) / block.height + 2);
    const int planes = m_image.isPlanar ? std::min(m_image.planeCount, mostPlanesAtOnce) : m_image.planeCount;
    return across * down * block.area() * planes * sampleBytes(m_image.type);
}

void CachedBlocks::decode(const Block& block, std::byte* target) {
    std::unique_lock lock(m_mutex);
    if (const auto failed = m_failures.find(block.index); failed != m_failures.end())
        throw failed->second;
    std::unique_ptr<BlockReader> reader;
    if (!m_idleReaders.empty()) {
        reader = std::move(m_idleReaders.back());
        m_idleReaders.pop_back();
    }
    lock.unlock();

    std::optional<Error> failure;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            if (error.code() == ErrorCode::NotEnoughMemory) // That is no fault of the block.
                throw std::bad_alloc();
            failure = error.inFile(m_image.file).at(block.rect);
        }
    };
    attempt([&] {
        if (!reader)
            reader = m_image.makeReader();
        BlockSink sink(m_image, block, target);
        reader->read(block, sink);
    });
    attempt(m_image.checkUnchanged); // A change counts before any other failure, since it may be the cause of that.

    lock.lock();
    if (failure)
        throw m_failures.emplace(block.index, *failure).first->second;
    m_idleReaders.push_back(std::move(reader));
}

BlockCache::Bytes CachedBlocks::get(const Block& block) {
    const std::size_t bytes = block.rect.size().area() * m_image.planesPerBlock() * sampleBytes(m_image.type);
    return m_shelf.get(block.index, bytes, [&](std::byte* target) { decode(block, target); });
}

} // namespace pixtally
