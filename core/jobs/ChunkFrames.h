#pragma once

#include "core/jobs/ReadAhead.h"

// Frames and regions for both sides of a run over chunks.
namespace pixtally {

// With a mask for each region that the frame has, where lent masks and labels give only their pixels in the chunk.
Decoded frameOfChunk(const BatchJob& job, int frame, PixelRect chunk, const Progress& progress);

// All frames that the job visits, for the side that has no pixels. The masks say only which regions a frame has.
std::vector<Decoded> framesWithoutPixels(const BatchJob& job, const Progress& progress);

} // namespace pixtally
