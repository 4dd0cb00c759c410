#pragma once

#include "core/compute/Request.h"

#include <functional>

namespace pixtally {

// Measures a request that is one step towards another. What is remembered of it is kept apart by its purpose.
using MeasureStep = std::function<Result(const std::string& purpose, const Request&)>;

// The level that the method finds for the channels together, within all of the request's regions but the background.
// They have one type. NaN if there is no sample, and nothing if the request is quick and this would not be.
std::optional<double> automaticLevel(const Request& request, const std::vector<ChannelInfo>& channels,
                                     Threshold::Method method, const MeasureStep& measure);

// Puts the range that an automatic threshold finds in its place, and returns the level as above. For a request with any
// other threshold, or none, that is NaN.
std::optional<double> settleThreshold(Request& request, const MeasureStep& measure);

} // namespace pixtally
