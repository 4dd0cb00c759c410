#pragma once

#include "core/io/exchange/OutlineWriting.h"

namespace pixtally {

// A zip for ImageJ's ROI Manager.
QByteArray roiSetOf(const RegionOutlines& outlines, OutlineLosses& losses);

} // namespace pixtally
