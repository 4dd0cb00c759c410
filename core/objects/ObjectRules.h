#pragma once

#include "core/objects/ObjectMeasuring.h"

namespace pixtally {

// Drops objects, applies the user's columns and rules, and sums up what is left. The size is that of level 0.
Measurement withObjectRules(MeasuredObjects measured, const Settings& settings, Size fullSize);

} // namespace pixtally
