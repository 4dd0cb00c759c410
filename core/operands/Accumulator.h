#pragma once

#include "core/formula/Formula.h"
#include "core/image/SampleType.h"

namespace pixtally {

// Reduces the values that some pixels have in one frame after another. Those that are not finite are skipped.
// Threads may work on different pixels at once.
class Accumulator {
public:
    Accumulator() = default;
    Accumulator(const Accumulator&) = delete;
    Accumulator& operator=(const Accumulator&) = delete;
    virtual ~Accumulator() = default;

    static std::unique_ptr<Accumulator> make(Reduction reduction, SampleType type, std::size_t pixels, int frames);
    static std::size_t bytesPerPixel(Reduction reduction, SampleType type, int frames);

    // Each takes count pixels from first on. Every pixel gets every frame, in their order.
    virtual void add(int frame, std::size_t first, std::size_t count, const std::byte* samples) = 0;
    // NaN where no frame had a value.
    virtual void finish(std::size_t first, std::size_t count, double* results) const = 0;
};

} // namespace pixtally
