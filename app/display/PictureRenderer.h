#pragma once

#include "app/display/Picture.h"
#include "app/display/Sampling.h"

#include <QImage>

namespace pixtally {

// An RGB32 image of the sampling's size. Each pixel is looked up directly, so the cost depends on the area alone.
QImage renderPicture(const Picture& picture, const Sampling& sampling);

// True where the pyramid alone would look coarse at this scale.
bool needsDetail(const DisplayChannel& channel, double scale);

} // namespace pixtally
