#pragma once

#include "core/compute/Engine.h"
#include "core/io/decode/ImageFile.h"

#include <QString>

namespace pixtally {

// Writes the measured channels of a frame after settings.processing. Atomic, in bounded memory.
// The engine may do other work inside the progress callback.
void writeFilteredTiff(const QString& path, Engine& engine, const FramePtr& frame, const Settings& settings,
                       const Progress& progress = {});

// The same for a stack, whose frames are asked for one by one.
void writeFilteredPages(const QString& path, Engine& engine, int pageCount, const std::function<FramePtr(int)>& frameAt,
                        const Settings& settings, const Progress& progress = {});

// The same as a float32 page for each channel, which ImageJ opens as a hyperstack. The axes are the stack's, or none
// for one frame. Frame 0 is asked for first, the others in any order. Throws ErrorCode::NoHyperstack if a frame has
// another size, pixel size or channels than the first. The coordinates give the spacing and the interval, where even.
void writeFilteredHyperstack(const QString& path, Engine& engine, const std::vector<StackAxis>& axes,
                             const std::function<FramePtr(int)>& frameAt, const Settings& settings,
                             const Progress& progress = {},
                             const std::function<FrameCoordinates(int)>& coordinatesAt = {});

} // namespace pixtally
