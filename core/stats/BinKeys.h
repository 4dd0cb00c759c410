#pragma once

#include "core/stats/Keys.h"

#include <memory>

namespace pixtally {

// Bins as seen by one sample type. Slot 0 is below the range, slots 1..N are the bins and slot N + 1 is above.
struct BinKeys {
    BinKeys(const Bins& wanted, SampleType sampleType);

    // Of a slot that holds at least one key.
    KeyRange slot(int index) const;

    Bins bins;
    SampleType type;
    // The first key of each slot. Slots beyond the type's largest value are left out.
    std::vector<Key> starts;
    // For wide types. Where guessHolds, a value's slot is (value - bins.range.low) * scale + 1.5, cut to a slot
    // number, or the one before. That is computed in float for float32 and else in double.
    double scale = 0;
    bool guessHolds = false;
};

using BinKeysPtr = std::shared_ptr<const BinKeys>;

} // namespace pixtally
