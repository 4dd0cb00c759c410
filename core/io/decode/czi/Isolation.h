#pragma once

#include <functional>
#include <span>

namespace pixtally {

// For a library that damaged data can crash or hang: has a silent child process fill the target. Returns what fill
// returned, which is not 0, or 0 if it never did. fill must take no lock, as it is the only thread there.
int fillInIsolation(std::span<std::byte> target, const std::function<int(std::span<std::byte>)>& fill);

} // namespace pixtally
