#pragma once

#include "app/display/Picture.h"
#include "app/display/Sampling.h"

#include <QImage>

namespace pixtally {

// An RGB32 image of the sampling's size. Each pixel is looked up directly, so the cost depends on the area alone.
// Where a tile has not been read yet, another resolution stands in. What cannot be read is hatched.
QImage renderPicture(const Picture& picture, const Sampling& sampling);

} // namespace pixtally
