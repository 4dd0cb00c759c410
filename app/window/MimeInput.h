#pragma once

class QMimeData;

namespace pixtally {

struct Workspace;

// What is dropped or pasted: local files, or else an image. ImageJ ROI files add their regions to the open image.
bool canOpenMimeData(const QMimeData& mime);
bool openMimeData(Workspace& work, const QMimeData& mime);

} // namespace pixtally
