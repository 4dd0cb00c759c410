#pragma once

#include "app/chart/XyPlot.h"
#include "core/io/report/Measurement.h"

namespace pixtally {

// The joint histogram of one region of a pair, with its line, its thresholds and its figures.
XyData pairData(const Measurement& measurement, int region);

} // namespace pixtally
