#pragma once

#include "app/workspace/Workspace.h"

// Ways to set the chart's range. The channel is a name; it matters only where each has its own bins.
namespace pixtally {

// Among the measured ones; 0 for any other name.
std::size_t indexOfChannel(const Document& document, const std::string& channel);

void setChartRange(Document& document, const std::string& channel, std::optional<ValueRange> range);
// For integers, widens the values to bins that hold equally many.
void fitChartRange(Document& document, const std::string& channel, ValueRange values);
// For all channels: from the 0.1th to the 99.9th percentile of the visible regions.
void trimOutliers(Workspace& work);

} // namespace pixtally
