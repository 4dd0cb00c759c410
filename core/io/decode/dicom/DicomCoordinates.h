#pragma once

#include "core/io/decode/Coordinates.h"

class DcmDataset;

namespace pixtally {

// Positions are in millimetres.
StackCoordinates dicomCoordinates(DcmDataset& data, int frameCount);

} // namespace pixtally
