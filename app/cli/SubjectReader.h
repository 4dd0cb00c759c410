#pragma once

#include "app/cli/RenderOptions.h"

namespace pixtally::cli {

// The job's regions on one frame, each with a colour. Throws unless all fit.
Placement placementOf(const BatchJob& job, ImageFile& image, const Frame& frame, int index, Notices& notices);

// Reads the frame that a plan names, with its operands and regions, as the window would. It adds the doubts about them
// to the notices.
Subject readSubject(const Plan& plan, const RenderOptions& options, Notices& notices);

} // namespace pixtally::cli
