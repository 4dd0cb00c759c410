#pragma once

#include "core/io/report/Measurement.h"

namespace pixtally {

// Draws a labelled 1600 x 1000 histogram of every region and channel, as PNG or SVG by the path's ending, atomically.
// Needs a QApplication and the main thread.
void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements);

} // namespace pixtally
