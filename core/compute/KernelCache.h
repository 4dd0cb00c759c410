#pragma once

#include <filesystem>

// PoCL, the CPU driver, builds kernels in a cache folder, and fails as if it were broken when it cannot write there.
namespace pixtally {

// $XDG_CACHE_HOME or ~/.cache; empty if neither variable is set.
std::filesystem::path userCacheFolder();

// If PoCL's folder cannot be written, points PoCL to a temporary one, which is removed when the program ends.
// The engine calls this itself. As it may set an environment variable, a program with threads calls it before them.
void prepareKernelCache();

// Makes PoCL's folder again if it has been removed since. Throws ErrorCode::CannotWrite.
void restoreKernelCache();

} // namespace pixtally
