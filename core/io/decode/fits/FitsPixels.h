#pragma once

#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/fits/FitsFile.h"

namespace pixtally {

double rescaledInteger(const FitsImage& image, std::int64_t stored);

// Of one plane of an image. Where the header does not settle it, this reads all the plane's values.
SampleType typeOfPlane(FitsFile& fits, const FitsImage& image, int plane, const Progress& progress);

BlockedImage blocksOfPlane(const std::shared_ptr<FitsFile>& fits, const FitsImage& image, int plane, SampleType type);

} // namespace pixtally
