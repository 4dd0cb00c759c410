#pragma once

#include "core/image/SampleType.h"

#include <QString>

namespace pixtally::bench {

// A square, uncompressed TIFF of a smooth scene with slight noise. The type is UInt8, UInt16 or Float32.
void writeSceneFile(const QString& path, int side, SampleType type);

} // namespace pixtally::bench
