#pragma once

#include "core/compute/Engine.h"
#include "core/regions/RegionMasks.h"

namespace pixtally {

// Measures a request together with regions that are labels, without histograms. The request gets an entry without a
// mask for each of those, and all its regions are then by rising id, as the result's are.
Result measureWithLabels(Engine& engine, Request& request, const std::vector<LabelRegions>& labels,
                         const Progress& progress);

} // namespace pixtally
