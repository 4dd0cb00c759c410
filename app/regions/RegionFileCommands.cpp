#include "app/regions/RegionFileCommands.h"

#include "app/shell/FileDialogs.h"
#include "core/regions/RegionExport.h"

#include <QMainWindow>

namespace pixtally {

void RegionFileCommands::addTo(Shell& shell, RegionJobs& jobs) {
    Actions& actions = shell.actions();
    actions.add("importMask", tr("&Load mask…"), tr("Add a region from a mask image or stack"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_O)
        .enabledIf(shell.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(&shell.window()).image(tr("Load mask")); !path.isEmpty())
                jobs.import(RegionFileKind::Mask, path);
        });
    actions
        .add("importRois", tr("Import regions of Image&J, QuPath or DS9…"),
             tr("Add ImageJ's ROIs, QuPath's GeoJSON or DS9's regions"))
        .enabledIf(shell.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(&shell.window()).roiFile(tr("Import regions")); !path.isEmpty())
                jobs.import(RegionFileKind::Rois, path);
        });
    shell.runWithTarget(
        actions.add("exportMask", tr("Export &mask…"), tr("Write the current region as a black and white image"))
            .key(Qt::CTRL | Qt::SHIFT | Qt::Key_E)
            .enabledIf(shell.hasImage()),
        tr("Export mask"), "-mask", {"png", "tif"}, [&](const QString& path) { jobs.exportMask(path); });
    shell.runWithTarget(actions
                            .add("exportLabels", tr("Export la&bel image…"),
                                 tr("Write all regions as one image, each with a number of its own"))
                            .enabledIf(shell.hasRegion()),
                        tr("Export label image"), "-labels", {"png", "tif"},
                        [&](const QString& path) { jobs.exportLabels(path); });
    shell.runWithTarget(
        actions
            .add("exportRegions", tr("Export regions for ImageJ, QuPath or DS9…"),
                 tr("Write all regions as an ROI set, GeoJSON or a region file"))
            .enabledIf([&document = shell.work().document] {
                return document.regions().count() > 0 || (document.image() && profileLineOf(document.settings()));
            }),
        tr("Export regions"), {}, outlineEndings(), [&](const QString& path) { jobs.exportOutlines(path); });
}

} // namespace pixtally
