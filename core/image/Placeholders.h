#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pixtally {

// Replaces %1 to %9 in one pass, so that a "%2" in the user's text stays text.
std::string filledIn(std::string_view pattern, const std::vector<std::string>& arguments);

} // namespace pixtally
