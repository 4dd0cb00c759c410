#pragma once

#include <cstddef>
#include <span>

namespace pixtally {

// For memory that is about to be filled: where it is large, that then takes far fewer page faults.
void preferHugePages(std::span<std::byte> memory);

} // namespace pixtally
