#pragma once

#include "core/io/decode/tiff/TiffDirectories.h"
#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

// Slide scanners do not flag their levels, thumbnails and labels. Nothing unless one of them wrote the file.
std::optional<TiffStack> slideStack(SourceFile& file, const TiffDirectories& directories);

// Adds a notice if pages that nothing flags look like the levels of a pyramid.
void noteUnflaggedLevels(const TiffDirectories& directories, const std::vector<int>& pages, Notices& notices);

// The smaller copies that the file stores of one page, the largest first.
TiffDirectories levelsOf(TiffHandle& tiff, const TiffDirectories& directories, int page);

} // namespace pixtally
