#pragma once

#include "app/batch/FileBatch.h"

namespace pixtally {

// Pins a histogram for each group of the project's images. An automatic range is first set to hold them all.
void compareGroups(Workspace& work, const FileBatch& batch);
void endComparison(ViewOptions& view);

} // namespace pixtally
