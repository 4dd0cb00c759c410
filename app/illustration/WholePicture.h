#pragma once

#include "app/display/Picture.h"
#include "app/display/Sampling.h"
#include "core/compute/Engine.h"

#include <QImage>

namespace pixtally {

// As renderPicture(), but it reads every tile that it needs, band by band, and throws for one that cannot be read.
// No other thread may use the picture's resolutions. The engine may be null unless a layer is computed.
QImage renderWholePicture(const Picture& picture, const Sampling& sampling, Engine* engine, const Progress& progress);

} // namespace pixtally
