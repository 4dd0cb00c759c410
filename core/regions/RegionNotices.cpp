#include "core/regions/RegionNotices.h"

namespace pixtally {
namespace {

std::string firstFew(const QStringList& names) {
    constexpr qsizetype shown = 8;
    return names.mid(0, shown).join(u", ").toStdString() + (names.size() > shown ? ", …" : "");
}

struct NamingNotice {
    QStringList names;
    const char* cause;
    const char* text;
};

// Those that have any names.
Notices noticesNaming(const std::vector<NamingNotice>& all, const std::string& file) {
    Notices notices;
    for (const auto& [names, cause, text] : all) {
        if (!names.isEmpty())
            notices.push_back({.cause = cause, .text = text, .arguments = {firstFew(names)}, .file = file});
    }
    return notices;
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

Notices noticesOfImport(const RoiSet& set, const std::string& file) {
    return noticesNaming(
        {{set.skipped, "roi-without-area",
          QT_TRANSLATE_NOOP("Notice", "Lines and points have no area and were skipped: %1.")},
         {set.unread, "roi-not-read",
          QT_TRANSLATE_NOOP("Notice", "Pixtally has no regions of this kind, so these were skipped: %1.")},
         {set.mergedRings, "roi-rings",
          QT_TRANSLATE_NOOP("Notice", "The rings of each of these annuli became one region: %1.")}},
        file);
}

Notices noticesOfExport(const OutlineLosses& losses, const std::string& file) {
    Notices notices =
        noticesNaming({{losses.traced, "export-traced",
                        QT_TRANSLATE_NOOP("Notice", "The format has no shape with the same pixels, so these were "
                                                    "written as the outlines of their pixels: %1.")},
                       {losses.classes, "export-classes",
                        QT_TRANSLATE_NOOP("Notice", "The format has no classes, so these lost theirs: %1.")},
                       {losses.positions, "export-positions",
                        QT_TRANSLATE_NOOP("Notice", "The format has no slices or times, so these lost theirs: %1.")},
                       {losses.renamed, "export-names",
                        QT_TRANSLATE_NOOP("Notice", "The format cannot hold some names, which became: %1.")}},
                      file);
    if (losses.line) {
        notices.push_back(
            {.cause = "export-line",
             .text = QT_TRANSLATE_NOOP("Notice", "The line was left out. Only an ImageJ ROI set holds it."),
             .file = file});
    }
    return notices;
}

Notice notWrittenNotice(const QStringList& names, const std::string& file) {
    return {.cause = "export-empty",
            .text = QT_TRANSLATE_NOOP("Notice", "These regions hold no pixel of the frame and were left out: %1."),
            .arguments = {firstFew(names)},
            .file = file};
}

Notice storedGridNotice(const std::string& file) {
    return {.cause = "export-grid",
            .text = QT_TRANSLATE_NOOP("Notice", "The regions lie on the stored grid. In a program that turns or flips "
                                                "the image, they need the same turn."),
            .file = file};
}

Notice overlapNotice(const std::string& file) {
    return {.cause = "export-overlap",
            .text = QT_TRANSLATE_NOOP("Notice", "Regions overlap. Such pixels belong to the later region only."),
            .file = file};
}

} // namespace pixtally
