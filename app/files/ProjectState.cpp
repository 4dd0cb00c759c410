#include "app/files/ProjectState.h"

namespace pixtally {

Project projectOf(const Document& document, const ViewOptions& view) {
    const OpenImage& image = *document.image();
    return {.imagePath = image.path,
            .imageSize = document.size(),
            .inputFormat = image.inputFormat,
            .frame = image.frameIndex,
            .regions = document.regions().toVector(),
            .background = document.regions().background(),
            .reportArea = image.frame->pixelSize.has_value(),
            .settings = document.effectiveSettings(),
            .view = toJson(view.values()),
            .pool = document.isPooled()};
}

RegionList regionsOf(const Project& project) {
    RegionList list;
    for (const Region& region : project.regions) {
        const RegionId id = list.add(region);
        if (region.id == project.background)
            list.setBackground(id);
    }
    return list;
}

} // namespace pixtally
