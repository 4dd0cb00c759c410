#include "core/operands/Accumulator.h"

#include <array>
#include <cmath>
#include <limits>

namespace pixtally {
namespace {

template <typename Sample>
using Computed = std::conditional_t<std::is_same_v<Sample, Half>, float, Sample>;

template <typename Value>
bool isPresent(Value value) {
    if constexpr (std::is_integral_v<Value>)
        return true;
    else
        return std::abs(value) <= std::numeric_limits<Value>::max();
}

// No present value is above it.
template <typename Value>
constexpr Value ceiling = std::numeric_limits<Value>::has_infinity ? std::numeric_limits<Value>::infinity()
                                                                   : std::numeric_limits<Value>::max();

template <typename Sample, bool IsHighest>
class Extreme : public Accumulator {
public:
    using Value = Computed<Sample>;

    explicit Extreme(std::size_t pixels) : m_values(pixels, IsHighest ? lowest() : ceiling<Value>) {}

    void add(int, std::size_t first, std::size_t count, const std::byte* samples) override {
        Value* __restrict best = &m_values[first];
        for (std::size_t i = 0; i < count; ++i) {
            const auto value = static_cast<Value>(reinterpret_cast<const Sample*>(samples)[i]);
            const Value present = isPresent(value) ? value : best[i];
            best[i] = IsHighest ? std::max(best[i], present) : std::min(best[i], present);
        }
    }
    void finish(std::size_t first, std::size_t count, double* results) const override {
        for (std::size_t i = 0; i < count; ++i)
            results[i] = isPresent(m_values[first + i]) ? static_cast<double>(m_values[first + i]) : NAN;
    }

private:
    static Value lowest() {
        if constexpr (std::is_integral_v<Value>)
            return std::numeric_limits<Value>::lowest();
        else
            return -ceiling<Value>;
    }

    std::vector<Value> m_values;
};

template <typename Sample>
class Moments : public Accumulator {
public:
    Moments(Reduction reduction, std::size_t pixels)
        : m_reduction(reduction), m_counts(pixels), m_sums(pixels),
          m_squares(reduction == Reduction::Stddev ? pixels : 0) {}

    void add(int, std::size_t first, std::size_t count, const std::byte* samples) override {
        for (std::size_t i = first; i < first + count; ++i) {
            const auto value = static_cast<Computed<Sample>>(reinterpret_cast<const Sample*>(samples)[i - first]);
            if (!isPresent(value))
                continue;
            ++m_counts[i];
            if (m_reduction != Reduction::Stddev) {
                m_sums[i] += value;
                continue;
            }
            // Welford's way, for which m_sums holds the mean.
            const double distance = value - m_sums[i];
            m_sums[i] += distance / m_counts[i];
            m_squares[i] += distance * (value - m_sums[i]);
        }
    }
    void finish(std::size_t first, std::size_t count, double* results) const override {
        for (std::size_t i = first; i < first + count; ++i) {
            *results++ = m_counts[i] == 0                   ? NAN
                         : m_reduction == Reduction::Sum    ? m_sums[i]
                         : m_reduction == Reduction::Stddev ? std::sqrt(m_squares[i] / m_counts[i])
                                                            : m_sums[i] / m_counts[i];
        }
    }

private:
    Reduction m_reduction;
    std::vector<std::int32_t> m_counts;
    std::vector<double> m_sums;
    std::vector<double> m_squares;
};

// Calls exchange with the pairs of Batcher's merge exchange, which sorts any count values without looking at them.
template <typename Exchange>
void forEachComparison(std::size_t count, const Exchange& exchange) {
    const std::size_t top = std::bit_ceil(count) / 2;
    for (std::size_t bit = top; bit > 0; bit /= 2) {
        for (std::size_t span = top, wanted = 0, distance = bit; distance > 0;
             distance = span - bit, span /= 2, wanted = bit) {
            for (std::size_t i = 0; i + distance < count; ++i) {
                if ((i & bit) == wanted)
                    exchange(i, i + distance);
            }
        }
    }
}

// Sorts the values of many pixels side by side, so that the processor compares whole vectors.
template <typename Sample>
class Median : public Accumulator {
public:
    using Value = Computed<Sample>;

    Median(std::size_t pixels, int frames)
        : m_pixels(pixels), m_frames(frames), m_values(std::make_unique_for_overwrite<Value[]>(pixels * frames)) {}

    void add(int frame, std::size_t first, std::size_t count, const std::byte* samples) override {
        Value* __restrict kept = &m_values[frame * m_pixels + first];
        for (std::size_t i = 0; i < count; ++i) {
            const auto value = static_cast<Value>(reinterpret_cast<const Sample*>(samples)[i]);
            kept[i] = isPresent(value) ? value : ceiling<Value>;
        }
    }
    void finish(std::size_t first, std::size_t count, double* results) const override {
        std::vector<std::array<Value, side>> rows(m_frames);
        for (std::size_t done = 0; done < count; done += side) {
            const std::size_t width = std::min(side, count - done);
            for (std::size_t frame = 0; frame < m_frames; ++frame)
                std::copy_n(&m_values[frame * m_pixels + first + done], width, rows[frame].begin());
            forEachComparison(m_frames, [&](std::size_t a, std::size_t b) { order(rows[a].data(), rows[b].data()); });
            for (std::size_t i = 0; i < width; ++i) {
                std::size_t present = m_frames;
                while (present > 0 && !isPresent(rows[present - 1][i]))
                    --present;
                results[done + i] = present == 0 ? NAN : rows[(present - 1) / 2][i] / 2.0 + rows[present / 2][i] / 2.0;
            }
        }
    }

private:
    static constexpr std::size_t side = 256;

    static void order(Value* __restrict lower, Value* __restrict upper) {
        for (std::size_t i = 0; i < side; ++i) {
            const Value a = lower[i];
            const Value b = upper[i];
            lower[i] = b < a ? b : a; // With std::min and std::max, GCC 12 makes a branch of the two.
            upper[i] = b > a ? b : a;
        }
    }

    std::size_t m_pixels;
    std::size_t m_frames;
    std::unique_ptr<Value[]> m_values;
};

} // namespace

std::unique_ptr<Accumulator> Accumulator::make(Reduction reduction, SampleType type, std::size_t pixels, int frames) {
    return visitSampleType(type, [&]<typename Sample>(Sample) -> std::unique_ptr<Accumulator> {
        if (reduction == Reduction::Min)
            return std::make_unique<Extreme<Sample, false>>(pixels);
        if (reduction == Reduction::Max)
            return std::make_unique<Extreme<Sample, true>>(pixels);
        if (reduction == Reduction::Median)
            return std::make_unique<Median<Sample>>(pixels, frames);
        return std::make_unique<Moments<Sample>>(reduction, pixels);
    });
}

std::size_t Accumulator::bytesPerPixel(Reduction reduction, SampleType type, int frames) {
    const std::size_t value = sampleBytes(type == SampleType::Float16 ? SampleType::Float32 : type);
    if (reduction == Reduction::Min || reduction == Reduction::Max)
        return value;
    return reduction == Reduction::Median ? value * frames : 20;
}

} // namespace pixtally
