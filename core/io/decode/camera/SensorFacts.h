#pragma once

#include "core/io/decode/Description.h"

class LibRaw;

// What LibRaw knows of a file that it has unpacked, turned from the visible area's grid to the stored one.
namespace pixtally {

inline constexpr const char* cameraRawFormat = "camera raw";

Sensor sensorOf(LibRaw& raw);

// Nothing for another mosaic, such as X-Trans.
std::optional<BayerPattern> bayerPatternOf(LibRaw& raw);

Metadata cameraMetadata(const LibRaw& raw, const Sensor& sensor);

} // namespace pixtally
