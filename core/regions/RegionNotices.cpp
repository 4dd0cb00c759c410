#include "core/regions/RegionNotices.h"

namespace pixtally {
namespace {

std::string firstFew(const QStringList& names) {
    constexpr qsizetype shown = 8;
    return names.mid(0, shown).join(u", ").toStdString() + (names.size() > shown ? ", …" : "");
}

} // namespace

std::string regionGridOption(RegionGrid grid) {
    return grid == RegionGrid::Seen ? "--region-grid seen" : "--region-grid stored";
}

Notice regionGridNotice(const std::string& file) {
    return {.cause = "region-grid",
            .text = QT_TRANSLATE_NOOP("Notice", "Viewers turn or flip the image and these regions differently. The "
                                                "regions were put on the stored grid, which is the wrong place if "
                                                "they were drawn on the picture as it is seen."),
            .options = {regionGridOption(RegionGrid::Seen), regionGridOption(RegionGrid::Stored)},
            .file = file};
}

Notice roiPositionNotice(const std::string& file) {
    return {.cause = "roi-position",
            .text = QT_TRANSLATE_NOOP("Notice", "Some ROIs were drawn on a particular slice or time, but are "
                                                "measured on other frames too."),
            .options = {"--own-frames", "--every-frame"},
            .file = file};
}

Notice missingFrameNotice(const Region& region) {
    return {.cause = "roi-frame-missing",
            .text = QT_TRANSLATE_NOOP("Notice", "ROIs that were drawn on a slice or time that the image lacks are not "
                                                "measured. The first is \"%1\"."),
            .arguments = {region.name},
            .options = {"--every-frame"},
            .file = region.origin.file};
}

Notice emptyRoiNotice(const Region& region) {
    return {.cause = "roi-empty",
            .text = QT_TRANSLATE_NOOP("Notice", "Some ROIs hold no pixel of the image. The first is \"%1\"."),
            .arguments = {region.name},
            .file = region.origin.file};
}

Notice repeatedNumbersNotice(const QString& labelImage) {
    return {.cause = "labels-repeat",
            .text = QT_TRANSLATE_NOOP("Notice", "Objects count from 1 in each region, so those of different regions "
                                                "share their numbers in this label image."),
            .file = labelImage.toStdString()};
}

Notice misfitNotice(const QStringList& names) {
    return {.cause = "region-misfit",
            .text = QT_TRANSLATE_NOOP("Notice", "These regions are not measured, as their masks do not fit the image "
                                                "or cannot be read: %1."),
            .arguments = {firstFew(names)}};
}

Notice withoutAreaNotice(const QStringList& names, const std::string& file) {
    return {.cause = "roi-without-area",
            .text = QT_TRANSLATE_NOOP("Notice", "Lines and points have no area and were skipped: %1."),
            .arguments = {firstFew(names)},
            .file = file};
}

} // namespace pixtally
