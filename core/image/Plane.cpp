#include "core/image/Plane.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <atomic>
#include <cstring>
#include <new>

namespace pixtally {
namespace {

constexpr std::size_t pageBytes = 4096;

std::uint64_t nextPlaneId() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

} // namespace

Plane::Plane(Size size, SampleType type, int bitDepth)
    : m_id(nextPlaneId()), m_grid(size), m_type(type),
      m_bitDepth(bitDepth > 0 ? bitDepth : static_cast<int>(8 * sampleBytes(type))) {
    const std::size_t needed = tileBytes() * m_grid.tileCount();
    std::size_t space = needed + pageBytes;
    // calloc leaves large blocks untouched until they are written.
    m_memory.reset(std::calloc(space, 1));
    if (!m_memory)
        throw std::bad_alloc();
    void* start = m_memory.get();
    m_samples = static_cast<std::byte*>(std::align(pageBytes, needed, start, space));
#ifdef __linux__
    if (needed >= (std::size_t{8} << 20))
        madvise(m_samples, needed, MADV_HUGEPAGE);
#endif
}

std::size_t Plane::offsetOf(int x, int y) const {
    return tileBytes() * m_grid.tileAt(x, y) + (y % tileSide * tileSide + x % tileSide) * sampleBytes(m_type);
}

void Plane::writeRow(int x, int y, int count, const void* samples, int stride) {
    visitSampleType(m_type, [&](auto zero) {
        constexpr std::size_t bytes = sizeof zero;
        const auto* source = static_cast<const std::byte*>(samples);
        for (int done = 0; done < count;) {
            const int run = std::min(count - done, tileSide - (x + done) % tileSide);
            std::byte* target = m_samples + offsetOf(x + done, y);
            const std::byte* from = source + bytes * done * stride;
            if (stride == 1) {
                std::memcpy(target, from, run * bytes);
            } else {
                for (int i = 0; i < run; ++i)
                    std::memcpy(target + bytes * i, from + bytes * i * stride, bytes);
            }
            done += run;
        }
    });
}

void Plane::readRow(int x, int y, int count, void* samples) const {
    const std::size_t bytes = sampleBytes(m_type);
    for (int done = 0; done < count;) {
        const int run = std::min(count - done, tileSide - (x + done) % tileSide);
        std::memcpy(static_cast<std::byte*>(samples) + bytes * done, m_samples + offsetOf(x + done, y), run * bytes);
        done += run;
    }
}

double Plane::value(int x, int y) const {
    return visitSampleType(m_type, [&](auto sample) {
        std::memcpy(static_cast<void*>(&sample), m_samples + offsetOf(x, y), sizeof sample);
        return static_cast<double>(sample);
    });
}

} // namespace pixtally
