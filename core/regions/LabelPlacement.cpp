#include "core/regions/LabelPlacement.h"

#include "core/labels/Regridding.h"
#include "core/regions/Placement.h"
#include "core/regions/RegionNotices.h"

namespace pixtally {

LabelFrame labelsOnFrame(LabelReader& file, const FrameLayout& frame, std::optional<RegionGrid> grid,
                         const Progress& progress) {
    LabelFrame labels = file.read(frame.index, frame.frameCount(), progress);
    const Turn turn = turnOnto(frame, labels.origin, grid);
    if (turned(labels.plane->size(), turn) != frame.levelSize())
        checkImportedSize(labels.plane->size(), labels.origin, frame, grid, labels.origin.file);
    if (turn != Turn())
        labels.plane = std::make_shared<const LabelPlane>(turned(*labels.plane, turn, shareOf(progress, 1, 1)));
    if (labels.plane->size() != frame.levelSize())
        labels.plane =
            std::make_shared<const LabelPlane>(resampled(*labels.plane, frame.levelSize(), shareOf(progress, 1, 1)));
    if (!grid && turnOnto(frame, labels.origin, RegionGrid::Seen) != Turn())
        addNotice(labels.notices, regionGridNotice(labels.origin.file));
    return labels;
}

} // namespace pixtally
