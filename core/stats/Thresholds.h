#pragma once

#include "core/stats/Bins.h"

// Automatic thresholds. Each is of a histogram that has been trimmed, and is nothing where fewer than two bins are in
// use.
namespace pixtally {

// The last bin of the lower class, as scikit-image finds it.
std::optional<int> otsuBin(const Histogram& histogram);
std::optional<int> triangleBin(const Histogram& histogram);

// The first bin of the upper class by Otsu's method; the middle of the gap where empty bins part the classes.
std::optional<int> otsuSplit(const Histogram& histogram);

} // namespace pixtally
