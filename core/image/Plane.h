#pragma once

#include "core/image/SampleType.h"
#include "core/image/TileSource.h"

#include <span>

namespace pixtally {

// One channel in its own sample type, handed out in tiles of 256 x 256. Edge tiles are padded with zeros.
// The tiles lie in memory, or a source reads them on demand. A plane that is shared as const never changes.
class Plane {
public:
    // In memory, with all samples zero. A bitDepth of 0 means the whole type. Throws std::bad_alloc.
    Plane(Size size, SampleType type, int bitDepth = 0);
    Plane(Size size, SampleType type, int bitDepth, std::shared_ptr<const TileSource> source);
    // Shares the other's samples.
    Plane(const Plane& other, int bitDepth);
    Plane(const Plane&) = delete;
    Plane& operator=(const Plane&) = delete;

    // Never reused, unlike an address, so it can key a cache.
    std::uint64_t id() const { return m_id; }
    Size size() const { return m_grid.size(); }
    const TileGrid& grid() const { return m_grid; }
    SampleType type() const { return m_type; }
    int bitDepth() const { return m_bitDepth; }
    std::size_t tileBytes() const { return tilePixels * sampleBytes(m_type); }
    bool isInMemory() const { return m_source == nullptr; }

    // As in TileSource, for any plane and with the tiles in any order. forEachTile() is the easy way to use them.
    std::unique_ptr<PendingTiles> ask(std::vector<int> tiles, Urgency urgency = Urgency::InTurn) const;
    int tilesAtOnce() const { return m_source ? m_source->tilesAtOnce() : 64; }
    int bandColumns() const { return m_source ? m_source->bandColumns() : m_grid.columns(); }

    // The rest is for planes in memory, whose tiles follow one another from the start of a page.
    std::span<const std::byte> bytes() const { return {m_samples.get(), tileBytes() * m_grid.tileCount()}; }
    const std::byte* tile(int index) const { return m_samples.get() + tileBytes() * index; }
    std::byte* tile(int index) { return m_samples.get() + tileBytes() * index; }
    // Stores count samples from (x, y) rightwards, taking every stride-th sample of the source.
    // Threads may write different pixels at once.
    void writeRow(int x, int y, int count, const void* samples, int stride = 1);
    void readRow(int x, int y, int count, void* samples) const;
    double value(int x, int y) const;

private:
    std::byte* sampleAt(int x, int y) const;

    std::uint64_t m_id;
    TileGrid m_grid;
    SampleType m_type;
    int m_bitDepth;
    std::shared_ptr<std::byte> m_samples;
    std::shared_ptr<const TileSource> m_source;
};

using PlanePtr = std::shared_ptr<const Plane>;

// The sample at a pixel of the image, from the tile that holds it.
double valueInTile(const std::byte* tile, SampleType type, int x, int y);

// The type is not Float16. An integer type holds each value, but gets 0 for NaN.
void storeSamples(std::span<const double> values, SampleType type, std::byte* target, std::size_t stride = 1);

// Copies count samples of that many bytes each, taking every stride-th one of the source.
void gatherSamples(std::byte* target, const std::byte* source, int count, std::size_t bytes, int stride);

} // namespace pixtally
