#pragma once

#include "core/io/exchange/OutlineWriting.h"

namespace pixtally {

// A zip for ImageJ's ROI Manager.
QByteArray roiSetOf(const Outlines& outlines, OutlineLosses& losses);

} // namespace pixtally
