#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"
#include "core/mask/Region.h"

#include <QString>

namespace pixtally {

// The pixels where any colour channel is non-zero and alpha, if any, is too.
// Throws unless the file has this size, and one frame or frameCount of them.
Mask readMask(const QString& path, Size size, int frame, int frameCount, const Progress& progress = {});

// 8-bit 0 and 255, atomically, as PNG or TIFF by the path's ending.
void writeMask(const QString& path, const Mask& mask, const Progress& progress = {});

// A region for each non-zero value, ascending and named by it, with ids and colours left for the caller.
std::vector<Region> readLabelImage(const QString& path, Size size, const Progress& progress = {});

// Mask i gets the value i + 1, later ones winning where they overlap. PNG or TIFF by the path's ending.
void writeLabelImage(const QString& path, const std::vector<Mask>& masks, const Progress& progress = {});

} // namespace pixtally
