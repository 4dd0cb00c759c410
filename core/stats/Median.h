#pragma once

#include <span>

namespace pixtally {

// Of at least one finite value. It overwrites them.
double medianOf(std::span<double> values);

} // namespace pixtally
