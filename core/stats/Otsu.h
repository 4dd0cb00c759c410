#pragma once

#include "core/stats/Bins.h"

namespace pixtally {

// The first bin of the upper class by Otsu's method; the middle of the gap where empty bins part the classes.
// Nothing where fewer than two bins are in use.
std::optional<int> otsuSplit(const Histogram& histogram);

} // namespace pixtally
