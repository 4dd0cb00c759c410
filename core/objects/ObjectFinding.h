#pragma once

#include "core/compute/Engine.h"
#include "core/io/exchange/LabelFiles.h"

namespace pixtally {

struct FoundObjects {
    LabelPlanePtr plane; // Those of one region after another.
    std::vector<std::int64_t> numbers;
    std::vector<std::size_t> regionEnds; // For each of the request's regions.
    LabelPlanePtr all;                   // Also the labels that no region holds.
    std::optional<double> thresholdLevel;
};

// From the labels if there are any, else from the request's threshold, else from its regions, which are all searched.
// Then they take the steps of its settings, up to growing.
FoundObjects findObjects(Engine& engine, const Request& request, const LabelFrame* labels, const Progress& progress);

} // namespace pixtally
