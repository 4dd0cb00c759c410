#pragma once

#include "core/image/Plane.h"
#include "core/image/Progress.h"

namespace pixtally {

// Converts one row of a tile, of that many samples.
using RowMap = std::function<void(const std::byte* from, std::byte* to, int count)>;

// The stored plane with each sample converted: at once if it is in memory and planesOfFrame such planes fit there, and
// else as its tiles are asked for.
PlanePtr mappedPlane(const PlanePtr& stored, SampleType type, RowMap map, int planesOfFrame, const Progress& progress);

} // namespace pixtally
