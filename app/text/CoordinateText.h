#pragma once

#include "core/io/decode/Coordinates.h"
#include "core/io/decode/fits/SkyTransform.h"

namespace pixtally {

// Each of these is empty where the frame has no such coordinate.
QString timeText(const FrameCoordinates& coordinates);
QString positionText(const FrameCoordinates& coordinates);
QString stageText(const FrameCoordinates& coordinates);

// In hours and degrees with minutes and seconds if equatorial, else in degrees. Empty for a point off the sky.
QString skyText(const SkyTransform& sky, QPointF point);

} // namespace pixtally
