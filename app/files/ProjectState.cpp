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
            .background = document.regions().sharedBackground(),
            .reportArea = document.settings().pixelSize.of(*image.frame).has_value(),
            .settings = settings,
            .view = toJson(view.values()),
            .pool = document.isPooled(),
            .groups = document.regions().groups()};
}

RegionList regionsOf(const Project& project) {
    RegionList list;
    list.turnTo(project.imagePath.toStdString(), project.frame);
    std::vector<Region> regions = project.regions;
    std::size_t shared = 0;
    std::optional<std::size_t> background; // Its place among the regions of all images.
    for (Region& region : regions) {
        if (region.scope.image.empty())
            region.scope.image = list.image();
        if (region.id == project.background && !region.scope.isOwn())
            background = shared;
        shared += region.scope.isOwn() ? 0 : 1;
    }
    list.addAll(std::move(regions));
    list.turnTo({}, 0);
    if (background)
        list.setBackground(list.items()[*background]->id);
    list.turnTo(project.imagePath.toStdString(), project.frame);
    list.groups() = project.groups;
    list.setDropped(droppedObjectsOf(project));
    return list;
}

} // namespace pixtally
