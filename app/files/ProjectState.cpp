#include "app/files/ProjectState.h"

namespace pixtally {

Project projectOf(const Document& document, const ViewOptions& view) {
    const OpenImage& image = *document.image();
    Settings settings = document.lastingSettings();
    settings.objects.dropped = document.regions().dropped();
    for (DroppedObject& dropped : settings.objects.dropped) {
        if (dropped.file == image.path.toStdString()) // So that it follows the image if that moves.
            dropped.file.clear();
    }
    return {.imagePath = image.path,
            .imageSize = document.size(),
            .input = inputChoicesOf(image.readOptions),
            .frame = image.frameIndex,
            .regions = document.regions().toVector(),
            .background = document.regions().background(),
            .reportArea = document.settings().pixelSize.of(*image.frame).has_value(),
            .settings = settings,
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
    list.setDropped(droppedObjectsOf(project));
    return list;
}

} // namespace pixtally
