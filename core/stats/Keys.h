#pragma once

#include "core/image/SampleType.h"
#include "core/stats/Bins.h"

namespace pixtally {

// A sample's bits, rearranged into an unsigned number that sorts as the values do. Kernels compare keys and never
// values, so that no device's rounding can move a sample to another bin. -0 and +0 are neighbouring keys.
using Key = std::uint64_t;

// Both ends included.
struct KeyRange {
    Key low = 0;
    Key high = 0;

    bool operator==(const KeyRange&) const = default;
};

// Cuts a range into slots of 2^shift keys.
struct KeyWindow {
    KeyRange keys;
    int shift = 0;

    // The finest cut into at most 2^slotBits slots.
    static KeyWindow over(KeyRange keys, int slotBits);
    int slots() const { return static_cast<int>((keys.high - keys.low) >> shift) + 1; }
    KeyRange slot(int index) const;

    bool operator==(const KeyWindow&) const = default;
};

// Narrow types have few enough values to count each one.
inline bool isNarrow(SampleType type) {
    return sampleBytes(type) <= 2;
}

// The smaller float type that holds every value of a type.
inline SampleType floatTypeFor(SampleType type) {
    return isNarrow(type) || type == SampleType::Float32 ? SampleType::Float32 : SampleType::Float64;
}

// For a narrow type: a slot for each key, those of NaN and the infinities too.
inline KeyWindow everyKey(SampleType type) {
    return {{0, sampleBytes(type) == 1 ? 0xffU : 0xffffU}};
}

KeyRange finiteKeys(SampleType type);
double valueOf(SampleType type, Key key);

// The first finite key whose value is at least, or is more than, the given one.
std::optional<Key> firstKeyFrom(SampleType type, double value);
std::optional<Key> firstKeyAbove(SampleType type, double value);

// The finite key whose value is closest.
Key nearestKey(SampleType type, double value);

// The finite keys whose values are in the range, both ends included.
std::optional<KeyRange> keysIn(SampleType type, ValueRange range);

} // namespace pixtally
