#include "app/files/ProjectState.h"

namespace pixtally {

Project projectOf(const Document& document, const ViewOptions& view) {
    const OpenImage& image = *document.image();
    return {.imagePath = image.path,
            .imageSize = document.size(),
            .input = inputChoicesOf(image.readOptions),
            .frame = image.frameIndex,
            .regions = document.regions().toVector(),
            .background = document.regions().background(),
            .reportArea = document.settings().pixelSize.of(*image.frame).has_value(),
            .settings = document.lastingSettings(),
            .view = toJson(view.values()),
            .pool = document.isPooled()};
}

RegionList regionsOf(const Project& project) {
    RegionList list;
    list.addAll(project.regions);
    for (std::size_t i = 0; i < project.regions.size(); ++i) {
        if (project.regions[i].id == project.background)
            list.setBackground(list.items()[i]->id);
    }
    return list;
}

} // namespace pixtally
