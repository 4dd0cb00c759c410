#pragma once

#include "core/io/decode/HeaderTree.h"
#include "core/io/decode/arrays/StridedStack.h"

namespace pixtally {

// How the nested loops of an ND2 experiment order its stored frames.
struct Nd2Loops {
    struct Position {
        std::string name;
        std::optional<StagePlace> stage;
    };

    StridedAxes axes; // Of one position. Their strides count frames.
    std::vector<Position> positions{{}};
    std::uint64_t positionStride = 0;
    double sliceStep = 0; // In µm.
    Notices notices;
};

// The axes and positions always hold frameCount frames.
Nd2Loops readNd2Loops(const HeaderNode& experiment, int frameCount);

} // namespace pixtally
