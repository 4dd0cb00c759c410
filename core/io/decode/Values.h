#pragma once

#include "core/image/Plane.h"
#include "core/io/decode/blocks/PixelSink.h"

#include <functional>
#include <limits>

namespace pixtally {

// For decoders whose sample type is not the stored one. They pass values as doubles, which hold every type exactly.

struct Extremes {
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();

    void include(double value) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    bool holds(Extremes other) const { return other.lowest >= lowest && other.highest <= highest; }
};

Extremes rangeOf(SampleType integerType);

// The narrowest integer type of at least leastBytes that holds the whole numbers of the range, else float64.
SampleType typeHolding(Extremes range, std::size_t leastBytes = 1);

// The values must fit the plane's type, which is not float16.
void writeValues(Plane& plane, int y, std::span<const double> values);
// The same for a part of a row of a sink's only plane, which has that type.
void writeValues(PixelSink& sink, SampleType type, int x, int y, std::span<const double> values);

// value = slope * stored + offset, as in FITS and DICOM.
struct Rescale {
    double slope = 1;
    double offset = 0;

    double operator()(double stored) const { return isIdentity() ? stored : slope * stored + offset; }
    bool isIdentity() const { return slope == 1 && offset == 0; }
};

struct StoredIntegers {
    int bits = 16;
    bool isSigned = false;
    bool inStack = false;
};

// The type of rescaled integers. It is as narrow as the stored one where every possible value then fits. Otherwise a
// single frame gets the type that its rescaled values need, which are asked for only then, while a stack is widened,
// so that all its frames have one type.
SampleType rescaledType(StoredIntegers stored, Rescale rescale, const std::function<Extremes()>& actualRange);

} // namespace pixtally
