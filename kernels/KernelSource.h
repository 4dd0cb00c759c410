#pragma once

#include <string_view>

namespace pixtally {

// The text of a file in this folder, such as "scan.cl".
std::string_view kernelSource(std::string_view file);

} // namespace pixtally
