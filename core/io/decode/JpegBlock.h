#pragma once

#include "core/image/TileGrid.h"
#include "core/io/decode/blocks/PixelSink.h"

#include <QByteArray>

namespace pixtally {

// Decodes a JPEG stream into that part of an image. Throws unless it has this size and the sink's number of planes.
void decodeJpegBlock(QByteArray stream, const PixelRect& rect, PixelSink& sink);

} // namespace pixtally
