#pragma once

#include "core/formula/Formula.h"
#include "core/image/SampleType.h"

#include <cmath>
#include <span>

namespace pixtally {

// What is known of the values of a formula, or of a part of one, before any is worked out.
struct ValueKind {
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    bool isWhole = false;
    bool mayBeMissing = true;
    bool hasWideOperand = false; // A 32-bit integer or a float64 went into them.
    bool fitsFloat = false;      // float32 holds each exactly.

    static ValueKind ofSamples(SampleType type);
    static ValueKind ofNumber(double number);
    static ValueKind ofWholes(double low, double high);
    // For an operation that takes values.
    static ValueKind of(Op op, std::span<const ValueKind> arguments);
    // Over that many frames.
    ValueKind reduced(Reduction reduction, int count) const;

    // The type that a channel of them is rounded to.
    SampleType channelType() const;
    // A type that loses nothing of them, and is a float if any may be missing.
    SampleType losslessType() const;

    bool operator==(const ValueKind&) const = default;
};

} // namespace pixtally
