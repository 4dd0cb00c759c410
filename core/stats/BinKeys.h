#pragma once

#include "core/stats/Keys.h"

#include <memory>

namespace pixtally {

// Bins as seen by one sample type. Slot 0 is below the range, slots 1..N are the bins and slot N + 1 is above.
struct BinKeys {
    BinKeys(const Bins& wanted, SampleType sampleType);

    bool areOf(const Bins& wanted, SampleType sampleType) const { return bins == wanted && type == sampleType; }
    // Of a slot that holds at least one key.
    KeyRange slot(int index) const;

    Bins bins;
    SampleType type;
    // The first key of each slot. Slots beyond the type's largest value are left out.
    std::vector<Key> starts;
    // For wide types, the kernels guess a value's slot as (value - bins.range.low) * scale + guessUnit, in float for
    // float32 and else in double. doubt is the most by which that is off, or missing where it is too much to be of use.
    static constexpr int guessUnit = 1 << 14; // One slot.
    double scale = 0;
    std::optional<int> doubt;
};

using BinKeysPtr = std::shared_ptr<const BinKeys>;

// Channels and frames that follow each other mostly have the same bins, and then get the same keys.
BinKeysPtr sharedBinKeys(const Bins& bins, SampleType type);

} // namespace pixtally
