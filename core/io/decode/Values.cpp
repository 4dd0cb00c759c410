#include "core/io/decode/Values.h"

#include <array>
#include <cmath>

namespace pixtally {
namespace {

template <typename Store>
void storeConverted(SampleType type, std::span<const double> values, const Store& store) {
    visitSampleType(type, [&]<typename Sample>(Sample) {
        if constexpr (!std::is_same_v<Sample, Half>) {
            std::array<Sample, tileSide> samples;
            for (std::size_t x = 0; x < values.size(); x += tileSide) {
                const std::size_t run = std::min<std::size_t>(tileSide, values.size() - x);
                for (std::size_t i = 0; i < run; ++i)
                    samples[i] = static_cast<Sample>(values[x + i]);
                store(static_cast<int>(x), static_cast<int>(run), samples.data());
            }
        }
    });
}

} // namespace

Extremes rangeOf(SampleType integerType) {
    const double top = topValue(integerType, static_cast<int>(8 * sampleBytes(integerType)));
    return {isSignedInteger(integerType) ? -top - 1 : 0, top};
}

SampleType typeHolding(Extremes range, std::size_t leastBytes) {
    for (const SampleType type : {SampleType::UInt8, SampleType::Int8, SampleType::UInt16, SampleType::Int16,
                                  SampleType::Int32, SampleType::UInt32}) {
        if (sampleBytes(type) >= leastBytes && rangeOf(type).holds(range))
            return type;
    }
    return SampleType::Float64;
}

void writeValues(Plane& plane, int y, std::span<const double> values) {
    storeConverted(plane.type(), values,
                   [&](int x, int count, const void* samples) { plane.writeRow(x, y, count, samples); });
}

void writeValues(PixelSink& sink, SampleType type, int x, int y, std::span<const double> values) {
    storeConverted(type, values,
                   [&](int done, int count, const void* samples) { sink.writeRow(0, x + done, y, count, samples, 1); });
}

SampleType rescaledType(StoredIntegers stored, Rescale rescale, const std::function<Extremes()>& actualRange) {
    if (rescale.slope != 1 || rescale.offset != std::floor(rescale.offset))
        return SampleType::Float64;
    const double span = std::ldexp(1.0, stored.bits);
    const double lowest = rescale(stored.isSigned ? -span / 2 : 0);
    const std::size_t bytes = stored.bits <= 8 ? 1 : stored.bits <= 16 ? 2 : 4;
    const SampleType safe = typeHolding({lowest, lowest + span - 1}, bytes);
    if (isInteger(safe) && (sampleBytes(safe) == bytes || stored.inStack))
        return safe;

    Extremes actual = actualRange();
    // Frames and files of one kind then agree on a signed type, whether or not each has a negative value.
    if (lowest < 0 && actual.highest <= topValue(SampleType::Int16, 16))
        actual.include(-1);
    return typeHolding(actual, std::max<std::size_t>(bytes, 2));
}

} // namespace pixtally
