#pragma once

#include "core/compute/Engine.h"

#include <QString>

namespace pixtally {

// Writes the measured channels of a frame after settings.processing, which has a filter. Atomic, in bounded memory.
// The engine may do other work inside the progress callback.
void writeFilteredTiff(const QString& path, Engine& engine, const FramePtr& frame, const Settings& settings,
                       const Progress& progress = {});

// The same for a stack, whose frames are asked for one by one.
void writeFilteredPages(const QString& path, Engine& engine, int pageCount, const std::function<FramePtr(int)>& frameAt,
                        const Settings& settings, const Progress& progress = {});

} // namespace pixtally
