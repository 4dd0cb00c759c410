#pragma once

#include "core/io/exchange/Raster.h"

#include <QString>

namespace pixtally {

// For one channel of 8 or 16 bits. Atomic.
void writePng(const QString& path, const Raster& raster, const Progress& progress);

} // namespace pixtally
