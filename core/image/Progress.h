#pragma once

#include "core/image/Error.h"

#include <functional>

namespace pixtally {

// Told how much of a long task is done (0..1), on the thread that started it. Returning false stops the task,
// which then throws ErrorCode::Cancelled. May be empty.
using Progress = std::function<bool(double)>;

inline void reportProgress(const Progress& progress, double fraction) {
    if (progress && !progress(fraction))
        throw Error(ErrorCode::Cancelled);
}

} // namespace pixtally
