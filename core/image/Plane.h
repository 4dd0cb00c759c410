#pragma once

#include "core/image/SampleType.h"
#include "core/image/TileGrid.h"

#include <cstdlib>
#include <memory>
#include <span>

namespace pixtally {

// One channel in its own sample type: 256 x 256 tiles, each contiguous, one after another in page-aligned memory.
// Edge tiles are padded. Whoever makes a plane fills it and then shares it as const, after which it never changes.
class Plane {
public:
    // All samples are zero. A bitDepth of 0 means the whole type. Throws std::bad_alloc.
    Plane(Size size, SampleType type, int bitDepth = 0);

    // Never reused, unlike an address, so it can key a cache.
    std::uint64_t id() const { return m_id; }
    Size size() const { return m_grid.size(); }
    const TileGrid& grid() const { return m_grid; }
    SampleType type() const { return m_type; }
    int bitDepth() const { return m_bitDepth; }

    std::size_t tileBytes() const { return tilePixels * sampleBytes(m_type); }
    std::span<const std::byte> bytes() const { return {m_samples, tileBytes() * m_grid.tileCount()}; }
    const std::byte* tile(int index) const { return m_samples + tileBytes() * index; }
    std::byte* tile(int index) { return m_samples + tileBytes() * index; }

    // Stores count samples from (x, y) rightwards, taking every stride-th sample of the source.
    // Threads may write different pixels at once.
    void writeRow(int x, int y, int count, const void* samples, int stride = 1);
    void readRow(int x, int y, int count, void* samples) const;
    double value(int x, int y) const;

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::size_t offsetOf(int x, int y) const;

    std::uint64_t m_id;
    TileGrid m_grid;
    SampleType m_type;
    int m_bitDepth;
    std::unique_ptr<void, Free> m_memory;
    std::byte* m_samples = nullptr;
};

using PlanePtr = std::shared_ptr<const Plane>;

} // namespace pixtally
