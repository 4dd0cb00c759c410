#pragma once

#include <string>
#include <vector>

namespace pixtally::bench {

// The numbers on the first line that the command prints; none if it cannot run.
std::vector<double> numbersFrom(const std::string& command);

} // namespace pixtally::bench
