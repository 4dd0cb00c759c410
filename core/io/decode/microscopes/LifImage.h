#pragma once

#include "core/io/decode/HeaderTree.h"
#include "core/io/decode/arrays/StridedStack.h"

namespace pixtally {

inline constexpr const char* lifFormat = "LIF";

// From an Image element, whose samples lie between those places of the file.
StridedStack lifStack(const std::shared_ptr<const HeaderNode>& image, std::uint64_t start, std::uint64_t end);

} // namespace pixtally
