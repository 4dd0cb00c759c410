#include "core/io/decode/zarr/ZarrPlanes.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/zarr/ZarrChunkReader.h"

namespace pixtally {
namespace {

bool holdsAllChannels(const ZarrLevel& level) {
    return !level.axes.channel || level.array.chunk[*level.axes.channel] >= level.channelCount;
}

// A block is the part of one chunk that lies in the frame.
class ZarrBlockReader : public BlockReader {
public:
    ZarrBlockReader(std::shared_ptr<const ZarrLevel> level, ZarrIndex frame)
        : m_level(std::move(level)), m_array(m_level->array), m_axes(m_level->axes), m_frame(std::move(frame)),
          m_chunks(m_level->store, m_array) {}

    void read(const Block& block, PixelSink& sink) override;

private:
    bool isChunkShared() const;
    BlockCache::Bytes sharedChunk(const ZarrIndex& position);

    std::shared_ptr<const ZarrLevel> m_level;
    const ZarrArray& m_array;
    const ZarrAxes& m_axes;
    ZarrIndex m_frame;
    ZarrChunkReader m_chunks;
};

bool ZarrBlockReader::isChunkShared() const {
    const auto spansSeveral = [&](std::size_t d) { return std::min(m_array.chunk[d], m_array.shape[d]) > 1; };
    return std::ranges::any_of(m_axes.frames, spansSeveral) ||
           (!holdsAllChannels(*m_level) && spansSeveral(*m_axes.channel));
}

BlockCache::Bytes ZarrBlockReader::sharedChunk(const ZarrIndex& position) {
    std::int64_t index = 0;
    for (std::size_t d = 0; d < position.size(); ++d)
        index = index * ((m_array.shape[d] - 1) / m_array.chunk[d] + 1) + position[d];
    return m_level->sharedChunks.get(index, m_array.chunkBytes(),
                                     [&](std::byte* target) { std::ranges::copy(m_chunks.read(position), target); });
}

void ZarrBlockReader::read(const Block& block, PixelSink& sink) {
    ZarrIndex position = m_frame;
    position[m_axes.x] = block.rect.x;
    position[m_axes.y] = block.rect.y;
    if (m_axes.channel)
        position[*m_axes.channel] = block.plane;
    std::int64_t first = 0; // Of the block's samples in the chunk.
    for (std::size_t d = 0; d < position.size(); ++d) {
        first += position[d] % m_array.chunk[d] * m_array.strides[d];
        position[d] /= m_array.chunk[d];
    }
    const BlockCache::Bytes held = isChunkShared() ? sharedChunk(position) : nullptr;
    const std::byte* samples = held ? held.get() : m_chunks.read(position).data();
    const std::size_t bytes = sampleBytes(m_array.type);
    for (int plane = 0; plane < (holdsAllChannels(*m_level) ? m_level->channelCount : 1); ++plane) {
        const std::int64_t ofPlane = first + (m_axes.channel ? plane * m_array.strides[*m_axes.channel] : 0);
        for (int y = 0; y < block.rect.height; ++y) {
            sink.writeRow(block.plane + plane, block.rect.x, block.rect.y + y, block.rect.width,
                          samples + (ofPlane + y * m_array.strides[m_axes.y]) * bytes,
                          static_cast<int>(m_array.strides[m_axes.x]));
        }
    }
}

} // namespace

ZarrLevel::ZarrLevel(ZarrStore ownStore, ZarrArray ownArray, ZarrAxes ownAxes)
    : store(std::move(ownStore)), array(std::move(ownArray)), axes(std::move(ownAxes)),
      size(checkedSize(array.shape[axes.x], array.shape[axes.y], zarrFormat)),
      channelCount(axes.channel ? static_cast<int>(array.shape[*axes.channel]) : 1) {
    double chunks = 1;
    for (std::size_t d = 0; d < array.shape.size(); ++d)
        chunks *=
            static_cast<double>(array.shape[d]) / static_cast<double>(std::min(array.chunk[d], array.shape[d])) + 1;
    if (chunks > 1e18)
        throw unsupported(zarrFormat, "more than 10^18 chunks");
}

BlockedImage zarrFrame(const std::shared_ptr<const ZarrLevel>& level, const ZarrIndex& position) {
    const ZarrArray& array = level->array;
    const auto side = [&](std::size_t d) { return static_cast<int>(std::min(array.chunk[d], array.shape[d])); };
    return {.file = level->store.folder().toStdString(),
            .size = level->size,
            .block = {side(level->axes.x), side(level->axes.y)},
            .type = array.type,
            .planeCount = level->channelCount,
            .isPlanar = !holdsAllChannels(*level),
            .readerBytes = 3.0 * static_cast<double>(array.chunkBytes()),
            .makeReader = [=] { return std::make_unique<ZarrBlockReader>(level, position); },
            .checkUnchanged = [] {}}; // The chunks are files of their own, and each is checked as it is read.
}

} // namespace pixtally
