#pragma once

#include "app/files/Opener.h"
#include "app/regions/RegionJobs.h"

class QMimeData;

namespace pixtally {

// What is dropped or pasted: local files, or else an image. ImageJ ROI files add their regions to the open image.
bool canOpenMimeData(const QMimeData& mime);
bool openMimeData(const QMimeData& mime, const Document& document, Opener& opener, RegionJobs& regionJobs);

} // namespace pixtally
