#include "app/files/Preferences.h"
#include "app/menus/Menus.h"
#include "app/window/FileDialogs.h"

#include <QDir>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

void Menus::addFileMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Opener& opener = parts.work.opener;
    actions.add(menu, "open", tr("&Open…"), tr("Open an image or a project")).key(QKeySequence::Open).run([&] {
        opener.open(FileDialogs(parts.window).images(tr("Open"), true));
    });
    addRecentFiles(parts, menu->addMenu(tr("Open &recent")));
    actions.add(menu, "openSample", tr("Open the sam&ple"), tr("Try Pixtally on a made-up micrograph")).run([&] {
        opener.openSample();
    });
    actions
        .add(menu, "nextFile", tr("&Next file"), tr("Open the next image in the folder, keeping regions and settings"))
        .key(Qt::Key_PageDown)
        .enabledIf(parts.hasImage())
        .run([&] { opener.openNeighbour(1); });
    actions
        .add(menu, "previousFile", tr("Pre&vious file"),
             tr("Open the previous image in the folder, keeping regions and settings"))
        .key(Qt::Key_PageUp)
        .enabledIf(parts.hasImage())
        .run([&] { opener.openNeighbour(-1); });
    menu->addSeparator();
    actions.add(menu, "save", tr("&Save project"), tr("Save the regions and settings"))
        .key(QKeySequence::Save)
        .enabledIf(parts.hasImage())
        .run([&] { parts.prompts.saveProject(false); });
    actions.add(menu, "saveAs", tr("Save project &as…"), tr("Save the regions and settings under another name"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_S)
        .enabledIf(parts.hasImage())
        .run([&] { parts.prompts.saveProject(true); });
    menu->addSeparator();
    addImports(parts, menu);
    menu->addSeparator();
    addExports(parts, menu);
    menu->addSeparator();
    actions.add(menu, "quit", tr("&Quit"), tr("Close the window")).key(Qt::CTRL | Qt::Key_Q).run([&] {
        parts.window->close();
    });
}

void Menus::addRecentFiles(Parts& parts, QMenu* menu) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&parts, menu] {
        menu->clear();
        for (const QString& path : preferences::recentFiles.get()) {
            menu->addAction(QDir::toNativeSeparators(path).replace(u'&', QStringLiteral("&&")), menu,
                            [&parts, path] { parts.work.opener.open({path}); });
        }
        if (menu->isEmpty())
            menu->addAction(tr("None yet"))->setEnabled(false);
    });
}

void Menus::addImports(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    RegionJobs& jobs = parts.work.regionJobs;
    actions.add(menu, "importMask", tr("&Load mask…"), tr("Add a region from a mask image or stack"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_O)
        .enabledIf(parts.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(parts.window).image(tr("Load mask")); !path.isEmpty())
                jobs.importMask(path);
        });
    actions.add(menu, "importRois", tr("Import Image&J ROIs…"), tr("Add the regions of a .roi file or a RoiSet.zip"))
        .enabledIf(parts.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(parts.window).roiFile(tr("Import ROIs")); !path.isEmpty())
                jobs.importRois(path);
        });
    actions.add(menu, "importLabels", tr("&Import label image…"), tr("Add a region for each value of a label image"))
        .enabledIf(parts.hasImage())
        .run([&] {
            if (const QString path = FileDialogs(parts.window).image(tr("Import label image")); !path.isEmpty())
                jobs.importLabels(path);
        });
}

void Menus::addExports(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Exporter& exporter = parts.work.exporter;
    onTarget(
        parts,
        actions
            .add(menu, "exportHistogram", tr("&Export histogram…"), tr("Write the histogram as CSV, JSON, PNG or SVG"))
            .key(Qt::CTRL | Qt::Key_E)
            .button(tr("Export"))
            .enabledIf(parts.hasImage()),
        tr("Export histogram"), "-histogram", {"csv", "png", "svg", "json"},
        [&](const QString& path) { exporter.exportHistogram(path, preferences::chartSize.get()); });
    onTarget(parts,
             actions.add(menu, "exportStatistics", tr("Export s&tatistics…"), tr("Write the table as CSV or JSON"))
                 .key(Qt::CTRL | Qt::Key_T)
                 .enabledIf(parts.hasImage()),
             tr("Export statistics"), "-statistics", {"csv", "json"},
             [&](const QString& path) { exporter.exportStatistics(path); });
    onTarget(
        parts,
        actions.add(menu, "exportMask", tr("Export &mask…"), tr("Write the current region as a black and white image"))
            .key(Qt::CTRL | Qt::SHIFT | Qt::Key_E)
            .enabledIf(parts.hasImage()),
        tr("Export mask"), "-mask", {"png", "tif"}, [&](const QString& path) { exporter.exportMask(path); });
    onTarget(parts,
             actions
                 .add(menu, "exportLabels", tr("Export la&bel image…"),
                      tr("Write all regions as one image, numbered from 1"))
                 .enabledIf(parts.hasRegion()),
             tr("Export label image"), "-labels", {"png", "tif"},
             [&](const QString& path) { exporter.exportLabels(path); });
    onTarget(
        parts,
        actions
            .add(menu, "exportFiltered", tr("Export &filtered image…"), tr("Write the filter's result as a float TIFF"))
            .enabledIf(parts.hasFilter()),
        tr("Export filtered image"), "-filtered", {"tif"}, [&](const QString& path) { exporter.exportFiltered(path); });
}

} // namespace pixtally
