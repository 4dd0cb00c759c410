#pragma once

#include <string>
#include <vector>

namespace pixtally {

// How many letters must be put in, left out or replaced. The case of ASCII letters does not count.
std::size_t editDistance(std::string_view a, std::string_view b);

// For a message about a name that does not exist: a few of the known ones, the nearest first, with commas.
std::string nearestNames(const std::string& typed, const std::vector<std::string>& known);

} // namespace pixtally
