#pragma once

#include "core/image/TileWalk.h"
#include "core/stats/Term.h"

namespace pixtally {

// The values of one formula in each frame along an axis.
struct FrameSeries {
    struct Values {
        PlanePtr plane;                                                        // If they are a stored channel,
        std::function<void(std::span<const int> tiles, const TileWalk&)> read; // or else how they are made.
    };

    Size size;
    SampleType type = SampleType::UInt8;
    ValueKind kind;
    int count = 0;
    bool isInMemory = true; // Each frame fits there.
    // With inParts, only some of the frame's tiles will be read. Any thread may call it, and it owns what it uses.
    std::function<Values(int index, bool inParts, const Progress&)> open;
};

// Streams over the frames, in memory that does not grow with their number. If they fit in memory, the result is made at
// once, and else as its tiles are asked for.
Operands::Reduced reduce(const FrameSeries& series, Reduction reduction, const Progress& progress);

} // namespace pixtally
