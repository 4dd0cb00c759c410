#include "app/regions/RegionFileCommands.h"

#include "app/shell/FileDialogs.h"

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
    actions.add("importRois", tr("Import Image&J ROIs…"), tr("Add the regions of a .roi file or a RoiSet.zip"))
        .enabledIf(shell.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(&shell.window()).roiFile(tr("Import ROIs")); !path.isEmpty())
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
}

} // namespace pixtally
