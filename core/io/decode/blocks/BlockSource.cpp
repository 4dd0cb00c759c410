#include "core/io/decode/blocks/BlockSource.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/blocks/CachedBlocks.h"
#include "core/io/decode/blocks/DecodeQueue.h"

#include <QThread>

#include <cstring>

namespace pixtally {
namespace {

// Some tiles of one plane, and the work of filling them: a step for each block, so that no thread waits for another.
class TileAssembly {
public:
    TileAssembly(std::shared_ptr<CachedBlocks> blocks, int plane, std::vector<int> tiles);

    std::size_t stepCount() const { return m_stepStarts.size() - 1; }
    void runStep(std::size_t step);
    std::byte* tile(int index) const {
        return m_samples.get() + tilePixels * m_bytes * (std::ranges::lower_bound(m_tiles, index) - m_tiles.begin());
    }
    std::vector<Error> gaps() const;

private:
    // From the block's samples, or without them zeros.
    void fill(int tileIndex, const Block& block, const std::byte* samples) const;

    std::shared_ptr<CachedBlocks> m_blocks;
    int m_plane;
    TileGrid m_grid;
    std::size_t m_bytes; // Of a sample.
    std::vector<int> m_tiles;
    std::unique_ptr<std::byte[]> m_samples;
    std::vector<std::pair<std::int64_t, int>> m_parts; // A block, and a tile that it reaches into. Ascending.
    std::vector<std::size_t> m_stepStarts;
    std::mutex m_mutex;
    std::map<std::size_t, Error> m_gaps; // By step.
};

TileAssembly::TileAssembly(std::shared_ptr<CachedBlocks> blocks, int plane, std::vector<int> tiles)
    : m_blocks(std::move(blocks)), m_plane(plane), m_grid(m_blocks->image().size),
      m_bytes(sampleBytes(m_blocks->image().type)), m_tiles(std::move(tiles)),
      m_samples(std::make_unique_for_overwrite<std::byte[]>(m_tiles.size() * tilePixels * m_bytes)) {
    const BlockedImage& image = m_blocks->image();
    const std::int64_t firstRow = image.isPlanar ? std::int64_t{plane} * image.rows() : 0;
    for (const int index : m_tiles) {
        const PixelRect rect = m_grid.tileRect(index);
        if (rect.size().area() < tilePixels)
            std::memset(tile(index), 0, tilePixels * m_bytes);
        for (int row = rect.y / image.block.height; row * image.block.height < rect.bottom(); ++row) {
            for (int column = rect.x / image.block.width; column * image.block.width < rect.right(); ++column)
                m_parts.emplace_back((firstRow + row) * image.columns() + column, index);
        }
    }
    std::ranges::sort(m_parts);
    for (std::size_t i = 0; i < m_parts.size(); ++i) {
        if (i == 0 || m_parts[i].first != m_parts[i - 1].first)
            m_stepStarts.push_back(i);
    }
    m_stepStarts.push_back(m_parts.size());
}

void TileAssembly::fill(int tileIndex, const Block& block, const std::byte* samples) const {
    const PixelRect part = overlap(m_grid.tileRect(tileIndex), block.rect);
    std::byte* target = tile(tileIndex) + (part.y % tileSide * tileSide + part.x % tileSide) * m_bytes;
    const std::int64_t firstRow = std::int64_t{m_plane - block.plane} * block.rect.height + part.y - block.rect.y;
    for (int y = 0; y < part.height; ++y, target += tileSide * m_bytes) {
        const std::int64_t first = (firstRow + y) * block.rect.width + part.x - block.rect.x;
        if (samples != nullptr)
            std::memcpy(target, samples + first * m_bytes, part.width * m_bytes);
        else
            std::memset(target, 0, part.width * m_bytes);
    }
}

void TileAssembly::runStep(std::size_t step) {
    const Block block = m_blocks->image().blockAt(m_parts[m_stepStarts[step]].first);
    BlockCache::Bytes samples;
    try {
        samples = m_blocks->get(block);
    } catch (const Error& error) {
        const std::lock_guard lock(m_mutex);
        m_gaps.emplace(step, error);
    }
    for (std::size_t part = m_stepStarts[step]; part < m_stepStarts[step + 1]; ++part)
        fill(m_parts[part].second, block, samples.get());
}

std::vector<Error> TileAssembly::gaps() const {
    std::vector<Error> all;
    all.reserve(m_gaps.size());
    for (const auto& [step, error] : m_gaps)
        all.push_back(error);
    return all;
}

class AssembledTiles : public PendingTiles {
public:
    AssembledTiles(const std::shared_ptr<TileAssembly>& assembly, Urgency urgency)
        : m_assembly(assembly),
          m_order(
              assembly->stepCount(), [assembly](std::size_t step) { assembly->runStep(step); }, urgency) {}

    bool waitFor(std::chrono::milliseconds patience) override { return m_order.waitFor(patience); }
    const std::byte* tile(int index) const override { return m_assembly->tile(index); }
    std::vector<Error> gaps() const override { return m_assembly->gaps(); }

private:
    std::shared_ptr<TileAssembly> m_assembly;
    DecodeOrder m_order;
};

class BlockSource : public TileSource {
public:
    BlockSource(std::shared_ptr<CachedBlocks> blocks, int plane) : m_blocks(std::move(blocks)), m_plane(plane) {}

    std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency urgency) const override {
        return std::make_unique<AssembledTiles>(std::make_shared<TileAssembly>(m_blocks, m_plane, std::move(tiles)),
                                                urgency);
    }
    int tilesAtOnce() const override {
        const std::size_t inShare = pixelMemory() / 32 / tilePixels / sampleBytes(m_blocks->image().type);
        return static_cast<int>(std::clamp<std::size_t>(inShare, 8, 48 * QThread::idealThreadCount()));
    }
    int bandColumns() const override { return m_blocks->bandColumns(); }

private:
    std::shared_ptr<CachedBlocks> m_blocks;
    int m_plane;
};

void requireReadableBlock(CachedBlocks& blocks, const Progress& progress) {
    const std::int64_t count = blocks.image().blockCount();
    const std::int64_t tries = std::min<std::int64_t>(count, 16);
    for (std::int64_t i = tries - 1;; --i) {
        reportProgress(progress, 0);
        try {
            blocks.get(blocks.image().blockAt(count * i / tries));
            return;
        } catch (const Error& error) {
            if (i == 0 || error.code() == ErrorCode::UnsupportedVariant)
                throw Error(error.code(), error.arguments(), error.detail()).inFile(error.file());
        }
    }
}

} // namespace

std::vector<PlanePtr> planesOnDemand(const BlockedImage& image, const Progress& progress) {
    const auto blocks = std::make_shared<CachedBlocks>(image);
    requireReadableBlock(*blocks, progress);
    std::vector<PlanePtr> planes;
    planes.reserve(image.planeCount);
    for (int plane = 0; plane < image.planeCount; ++plane) {
        planes.push_back(std::make_shared<const Plane>(image.size, image.type, image.bitDepth,
                                                       std::make_shared<const BlockSource>(blocks, plane)));
    }
    return planes;
}

} // namespace pixtally
