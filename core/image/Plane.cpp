#include "core/image/Plane.h"

#include "core/image/HugePages.h"
#include "core/image/TileWalk.h"

#include <atomic>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <new>

namespace pixtally {
namespace {

constexpr std::size_t pageBytes = 4096;

std::uint64_t nextPlaneId() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

class TilesInMemory : public PendingTiles {
public:
    TilesInMemory(std::shared_ptr<const std::byte> samples, std::size_t tileBytes)
        : m_samples(std::move(samples)), m_tileBytes(tileBytes) {}

    bool waitFor(std::chrono::milliseconds) override { return true; }
    const std::byte* tile(int index) const override { return m_samples.get() + m_tileBytes * index; }
    std::vector<Error> gaps() const override { return {}; }

private:
    std::shared_ptr<const std::byte> m_samples;
    std::size_t m_tileBytes;
};

template <std::size_t Bytes>
void gatherEach(std::byte* __restrict target, const std::byte* __restrict source, std::size_t count,
                std::size_t stride) {
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(target + Bytes * i, source + Bytes * i * stride, Bytes);
}

#ifdef __x86_64__
// With a fixed stride the compiler shuffles whole vectors, for which the first x86-64 processors lack the instruction.
template <std::size_t Bytes>
[[gnu::target("ssse3")]] void gatherColour(std::byte* __restrict target, const std::byte* __restrict source,
                                           std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        std::memcpy(target + Bytes * i, source + Bytes * i * 3, Bytes);
}
#endif

} // namespace

Plane::Plane(Size size, SampleType type, int bitDepth, std::shared_ptr<const TileSource> source)
    : m_id(nextPlaneId()), m_grid(size), m_type(type),
      m_bitDepth(bitDepth > 0 ? bitDepth : static_cast<int>(8 * sampleBytes(type))), m_source(std::move(source)) {}

Plane::Plane(Size size, SampleType type, int bitDepth) : Plane(size, type, bitDepth, nullptr) {
    const std::size_t needed = tileBytes() * m_grid.tileCount();
    std::size_t space = needed + pageBytes;
    // calloc leaves large blocks untouched until they are written, so the rows that pad a thin image cost nothing.
    const std::shared_ptr<void> memory(std::calloc(space, 1), std::free);
    if (!memory)
        throw std::bad_alloc();
    void* start = memory.get();
    m_samples = {memory, static_cast<std::byte*>(std::align(pageBytes, needed, start, space))};
    preferHugePages({m_samples.get(), tileBytes() * m_grid.columns() * (size.height / tileSide)});
}

Plane::Plane(const Plane& other, int bitDepth) : Plane(other.size(), other.type(), bitDepth, other.m_source) {
    m_samples = other.m_samples;
}

std::unique_ptr<PendingTiles> Plane::ask(std::vector<int> tiles, Urgency urgency) const {
    if (m_source)
        return m_source->ask(sortedOnce(std::move(tiles)), urgency);
    return std::make_unique<TilesInMemory>(m_samples, tileBytes());
}

std::byte* Plane::sampleAt(int x, int y) const {
    return m_samples.get() + tileBytes() * m_grid.tileAt(x, y) +
           (y % tileSide * tileSide + x % tileSide) * sampleBytes(m_type);
}

void Plane::writeRow(int x, int y, int count, const void* samples, int stride) {
    const std::size_t bytes = sampleBytes(m_type);
    for (int done = 0; done < count;) {
        const int run = std::min(count - done, tileSide - (x + done) % tileSide);
        gatherSamples(sampleAt(x + done, y), static_cast<const std::byte*>(samples) + bytes * done * stride, run, bytes,
                      stride);
        done += run;
    }
}

void Plane::readRow(int x, int y, int count, void* samples) const {
    const std::size_t bytes = sampleBytes(m_type);
    for (int done = 0; done < count;) {
        const int run = std::min(count - done, tileSide - (x + done) % tileSide);
        std::memcpy(static_cast<std::byte*>(samples) + bytes * done, sampleAt(x + done, y), run * bytes);
        done += run;
    }
}

double Plane::value(int x, int y) const {
    return valueInTile(tile(m_grid.tileAt(x, y)), m_type, x, y);
}

double valueInTile(const std::byte* tile, SampleType type, int x, int y) {
    return visitSampleType(type, [&](auto sample) {
        std::memcpy(static_cast<void*>(&sample), tile + (y % tileSide * tileSide + x % tileSide) * sizeof sample,
                    sizeof sample);
        return static_cast<double>(sample);
    });
}

void storeSamples(std::span<const double> values, SampleType type, std::byte* target, std::size_t stride) {
    visitSampleType(type, [&]<typename Sample>(Sample) {
        if constexpr (std::is_arithmetic_v<Sample>) {
            for (std::size_t i = 0; i < values.size(); ++i) {
                const auto sample =
                    static_cast<Sample>(std::is_integral_v<Sample> && std::isnan(values[i]) ? 0 : values[i]);
                std::memcpy(target + i * stride * sizeof sample, &sample, sizeof sample);
            }
        }
    });
}

void gatherSamples(std::byte* target, const std::byte* source, int count, std::size_t bytes, int stride) {
    if (stride == 1) {
        std::memcpy(target, source, count * bytes);
        return;
    }
#ifdef __x86_64__
    if (stride == 3 && bytes <= 2 && __builtin_cpu_supports("ssse3")) {
        (bytes == 1 ? gatherColour<1> : gatherColour<2>)(target, source, count);
        return;
    }
#endif
    const auto gather = bytes == 1   ? gatherEach<1>
                        : bytes == 2 ? gatherEach<2>
                        : bytes == 4 ? gatherEach<4>
                                     : gatherEach<8>;
    gather(target, source, count, stride);
}

} // namespace pixtally
