#include "core/stats/Keys.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace pixtally {
namespace {

template <typename Bits>
constexpr Bits signBit = Bits{1} << (8 * sizeof(Bits) - 1);

template <typename Bits>
Key keyOfFloatBits(Bits bits) {
    return static_cast<Bits>((bits & signBit<Bits>) != 0 ? ~bits : bits | signBit<Bits>);
}

template <typename Float, typename Bits>
double floatOfKey(Key key) {
    const auto bits = static_cast<Bits>((key & signBit<Bits>) != 0 ? key ^ signBit<Bits> : ~key);
    return static_cast<double>(std::bit_cast<Float>(bits)) + 0.0; // Turns -0 into 0.
}

double lowestInteger(SampleType type) {
    return isSignedInteger(type) ? -static_cast<double>(Key{1} << (8 * sampleBytes(type) - 1)) : 0;
}

// At most a few keys away from the first that is not less than the value, which lies within the type's range.
Key keyNear(SampleType type, double value) {
    if (isInteger(type))
        return static_cast<Key>(value - lowestInteger(type));
    if (type == SampleType::Float64)
        return keyOfFloatBits(std::bit_cast<std::uint64_t>(value));
    if (type == SampleType::Float32)
        return keyOfFloatBits(std::bit_cast<std::uint32_t>(static_cast<float>(value)));
    const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value) * 0x1p-112F);
    return keyOfFloatBits(static_cast<std::uint16_t>((bits >> 16 & 0x8000U) | (bits >> 13 & 0x7fffU)));
}

} // namespace

KeyWindow KeyWindow::over(KeyRange keys, int slotBits) {
    return {keys, std::max(0, static_cast<int>(std::bit_width(keys.high - keys.low)) - slotBits)};
}

KeyRange KeyWindow::slot(int index) const {
    const Key low = keys.low + (static_cast<Key>(index) << shift);
    return {low, low + std::min(keys.high - low, (Key{1} << shift) - 1)};
}

KeyRange finiteKeys(SampleType type) {
    const Key last = ~Key{0} >> (64 - 8 * sampleBytes(type));
    if (isInteger(type))
        return {0, last};
    const int fractionBits = type == SampleType::Float16 ? 10 : type == SampleType::Float32 ? 23 : 52;
    return {Key{1} << fractionBits, last - (Key{1} << fractionBits)};
}

double valueOf(SampleType type, Key key) {
    if (isInteger(type))
        return static_cast<double>(key) + lowestInteger(type);
    if (type == SampleType::Float16)
        return floatOfKey<Half, std::uint16_t>(key);
    return type == SampleType::Float32 ? floatOfKey<float, std::uint32_t>(key) : floatOfKey<double, std::uint64_t>(key);
}

std::optional<Key> firstKeyFrom(SampleType type, double value) {
    const KeyRange finite = finiteKeys(type);
    if (std::isnan(value) || value > valueOf(type, finite.high))
        return std::nullopt;
    if (value <= valueOf(type, finite.low))
        return finite.low;
    Key key = keyNear(type, value);
    while (valueOf(type, key) >= value)
        --key;
    while (valueOf(type, key) < value)
        ++key;
    return key;
}

std::optional<Key> firstKeyAbove(SampleType type, double value) {
    return firstKeyFrom(type, std::nextafter(value, std::numeric_limits<double>::infinity()));
}

Key nearestKey(SampleType type, double value) {
    const KeyRange finite = finiteKeys(type);
    const Key above = firstKeyFrom(type, value).value_or(finite.high);
    return above > finite.low && value - valueOf(type, above - 1) < valueOf(type, above) - value ? above - 1 : above;
}

std::optional<KeyRange> keysIn(SampleType type, ValueRange range) {
    const auto first = firstKeyFrom(type, range.low);
    if (!first || std::isnan(range.high) || valueOf(type, *first) > range.high)
        return std::nullopt;
    const auto beyond = firstKeyAbove(type, range.high);
    return KeyRange{*first, beyond ? *beyond - 1 : finiteKeys(type).high};
}

} // namespace pixtally
