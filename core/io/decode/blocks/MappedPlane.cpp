#include "core/io/decode/blocks/MappedPlane.h"

#include "core/io/decode/Limits.h"

namespace pixtally {
namespace {

struct Mapping {
    PlanePtr stored;
    SampleType type;
    RowMap map;

    // The padding of edge tiles is left as it is.
    void mapTile(int index, const std::byte* from, std::byte* to) const {
        const PixelRect rect = stored->grid().tileRect(index);
        for (std::size_t start = 0; start < std::size_t{1} * rect.height * tileSide; start += tileSide)
            map(from + start * sampleBytes(stored->type()), to + start * sampleBytes(type), rect.width);
    }
};

class MappedTiles : public PendingTiles {
public:
    MappedTiles(std::shared_ptr<const Mapping> mapping, std::vector<int> tiles, Urgency urgency)
        : m_mapping(std::move(mapping)), m_tiles(std::move(tiles)), m_stored(m_mapping->stored->ask(m_tiles, urgency)),
          m_tileBytes(tilePixels * sampleBytes(m_mapping->type)) {}

    bool waitFor(std::chrono::milliseconds patience) override {
        if (!m_stored->waitFor(patience))
            return false;
        if (m_samples.empty()) {
            m_samples.resize(m_tiles.size() * m_tileBytes);
            for (std::size_t i = 0; i < m_tiles.size(); ++i)
                m_mapping->mapTile(m_tiles[i], m_stored->tile(m_tiles[i]), &m_samples[i * m_tileBytes]);
        }
        return true;
    }
    const std::byte* tile(int index) const override {
        return &m_samples[(std::ranges::lower_bound(m_tiles, index) - m_tiles.begin()) * m_tileBytes];
    }
    std::vector<Error> gaps() const override { return m_stored->gaps(); }

private:
    std::shared_ptr<const Mapping> m_mapping;
    std::vector<int> m_tiles;
    std::unique_ptr<PendingTiles> m_stored;
    std::size_t m_tileBytes;
    std::vector<std::byte> m_samples;
};

class MappedSource : public TileSource {
public:
    explicit MappedSource(std::shared_ptr<const Mapping> mapping) : m_mapping(std::move(mapping)) {}

    std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency urgency) const override {
        return std::make_unique<MappedTiles>(m_mapping, std::move(tiles), urgency);
    }
    int tilesAtOnce() const override { return std::max(m_mapping->stored->tilesAtOnce() / 4, 8); }
    int bandColumns() const override { return m_mapping->stored->bandColumns(); }

private:
    std::shared_ptr<const Mapping> m_mapping;
};

} // namespace

PlanePtr mappedPlane(const PlanePtr& stored, SampleType type, RowMap map, int planesOfFrame, const Progress& progress) {
    const auto mapping = std::make_shared<const Mapping>(Mapping{stored, type, std::move(map)});
    if (!stored->isInMemory() || planeBytes(stored->size(), type, planesOfFrame) > static_cast<double>(pixelMemory()))
        return std::make_shared<const Plane>(stored->size(), type, 0, std::make_shared<const MappedSource>(mapping));
    requireMemory(planeBytes(stored->size(), type, 1));
    const auto result = std::make_shared<Plane>(stored->size(), type);
    for (int tile = 0; tile < stored->grid().tileCount(); ++tile) {
        reportProgress(progress, 1); // Decoding has reported all the work, but this can still be cancelled.
        mapping->mapTile(tile, stored->tile(tile), result->tile(tile));
    }
    return result;
}

} // namespace pixtally
