#include "app/files/Preferences.h"
#include "app/menus/Menus.h"
#include "app/panels/BatchPanel.h"
#include "app/panels/FilterPresets.h"
#include "app/panels/ProcessingPanel.h"
#include "app/panels/ProfilePanel.h"
#include "app/panels/StatusBar.h"
#include "app/window/FileDialogs.h"
#include "core/io/report/Folder.h"

#include <QMainWindow>
#include <QMenu>
#include <QPointer>

namespace pixtally {

void Menus::addMeasureMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Document& document = parts.work.document;
    QMenu* filters = menu->addMenu(tr("&Filter"));
    const std::vector<FilterPresets::Preset> presets = FilterPresets::all();
    for (int index = 0; index < std::ssize(presets); ++index) {
        actions.add(filters, QStringLiteral("filter%1").arg(index), presets[index].title, presets[index].explanation)
            .enabledIf(parts.hasImage())
            .checkedIf(
                [&document, index] { return FilterPresets::indexOf(document.settings().processing.filter) == index; })
            .run([&parts, index] {
                parts.work.document.changeSettings(
                    [index](Settings& settings) { settings.processing.filter = FilterPresets::filterAt(index); });
                reveal(parts.processing);
            });
    }
    actions.add(filters, "editWeights", tr("&Weights…"), tr("Edit the filter as a grid of weights"))
        .enabledIf(parts.hasImage())
        .run([&] { parts.processing->editWeights(); });
    actions.add(menu, "processing", tr("Bayer, &threshold and more"), tr("Go to the settings for what is measured"))
        .key(Qt::Key_F7)
        .enabledIf(parts.hasImage())
        .run([&] {
            reveal(parts.processing);
            parts.processing->setFocus(Qt::ShortcutFocusReason);
        });
    actions
        .add(menu, "resetProcessing", tr("&Reset processing"),
             tr("Turn off filter, threshold, Bayer split, and any typed nodata value or saturation level"))
        .button(tr("Reset"))
        .enabledIf(parts.hasImage())
        .run([&] {
            document.changeSettings([](Settings& settings) {
                settings.processing = {};
                settings.threshold.reset();
                settings.saturation.reset();
            });
        });
    menu->addSeparator();
    addStackCommands(parts, menu);
    menu->addSeparator();
    addBatchCommands(parts, menu);
    menu->addSeparator();
    addDevices(parts, menu->addMenu(tr("&Device")));
    actions.add(menu, "cancel", tr("&Cancel the running task"), tr("Cancel what the status bar shows in progress"))
        .key(Qt::SHIFT | Qt::Key_Escape)
        .run([&] { parts.status->activity().cancelShown(); });
}

void Menus::addStackCommands(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Workspace& work = parts.work;
    actions.add(menu, "showProfile", tr("Stack &profile"), tr("Plot a figure against the frame"))
        .key(Qt::CTRL | Qt::Key_P)
        .button(tr("Profile"))
        .enabledIf(parts.hasStack())
        .run([&] { reveal(parts.profile); });
    actions.add(menu, "pool", tr("P&ool all frames"), tr("Measure all frames of the stack as one"))
        .button(tr("Pool"))
        .enabledIf(parts.hasStack())
        .checkedIf([&] { return work.document.isPooled(); })
        .run([&] { work.document.setPooled(!work.document.isPooled()); });
    onTarget(parts,
             actions
                 .add(menu, "exportProfile", tr("&Export stack profile…"),
                      tr("Write every frame's figures as CSV or JSON, or the plot as PNG or SVG"))
                 .button(tr("Export…"))
                 .enabledIf(parts.hasStack()),
             tr("Export stack profile"), "-profile", {"csv", "png", "svg", "json"}, [&](const QString& path) {
                 parts.profile->bringUpToDate();
                 work.exporter.exportSeries(path, work.stackRun, parts.profile->profileSource(),
                                            preferences::chartSize.get());
             });
}

void Menus::addBatchCommands(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Workspace& work = parts.work;
    const auto measure = [&parts](const QStringList& files, const QSet<QString>& mayBeNotes) {
        reveal(parts.batch);
        parts.batch->measure(files, mayBeNotes);
    };
    actions
        .add(menu, "measureFolder", tr("Measure a fo&lder…"),
             tr("Apply the current regions and settings to every image in a folder"))
        .key(Qt::CTRL | Qt::Key_M)
        .enabledIf(parts.hasImage())
        .run([&parts, measure] {
            const QString folder = FileDialogs(parts.window).folder(tr("Measure a folder"));
            if (folder.isEmpty())
                return;
            parts.work.tasks.run(makeTask(), [&work = parts.work, folder, measure,
                                              window = QPointer(parts.window)](const Progress&) {
                return [&work, folder, measure, window, files = imageFilesIn(folder)] {
                    if (files.isEmpty())
                        emit work.tasks.failed(
                            tr("There are no images in \"%1\". Choose another folder, or single files.").arg(folder));
                    else if (window)
                        measure(files, textFilesAmong(files));
                };
            });
        });
    actions
        .add(menu, "measureFiles", tr("Measure f&iles…"),
             tr("Apply the current regions and settings to the files you choose"))
        .enabledIf(parts.hasImage())
        .run([&parts, measure] {
            if (const QStringList files = FileDialogs(parts.window).images(tr("Measure files"), false);
                !files.isEmpty())
                measure(files, {});
        });
    actions
        .add(menu, "measureAgain", tr("Measure a&gain"),
             tr("Measure the batch's files with the current regions and settings"))
        .enabledIf([&] { return !work.batchRun.job().files.isEmpty(); })
        .run([&] {
            reveal(parts.batch);
            parts.batch->measureAgain();
        });
    const auto hasRows = [&] { return !work.batchRun.measurements().empty(); };
    actions.add(menu, "stopBatch", tr("&Stop the batch"), tr("Stop measuring files, and keep the rows so far"))
        .enabledIf([&] { return work.batchRun.isRunning(); })
        .run([&] { work.batchRun.stop(); });
    actions.add(menu, "copyBatch", tr("Cop&y batch table"), tr("Copy the batch table for a spreadsheet"))
        .enabledIf(hasRows)
        .run([&] { work.exporter.copySeries(work.batchRun); });
    onTarget(parts,
             actions.add(menu, "exportBatch", tr("Export &batch table…"), tr("Write the batch table as CSV or JSON"))
                 .button(tr("Export…"))
                 .enabledIf(hasRows),
             tr("Export batch table"), "-batch", {"csv", "json"},
             [&](const QString& path) { work.exporter.exportSeries(path, work.batchRun); });
}

void Menus::addDevices(Parts& parts, QMenu* menu) {
    menu->setObjectName("deviceMenu");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&work = parts.work, menu] {
        menu->clear();
        for (const DeviceInfo& device : work.devices.devices()) {
            const QString name = QString::fromStdString(device.name);
            const QString text =
                QStringLiteral("%1 (%2)").arg(name, device.isGpu ? QStringLiteral("GPU") : QStringLiteral("CPU"));
            QAction* action = menu->addAction(text, menu, [&work, name, index = device.index] {
                preferences::device.set(name);
                work.devices.choose(index);
                work.measurer.refresh();
            });
            action->setCheckable(true);
            action->setChecked(work.devices.active() && work.devices.active()->index == device.index);
        }
        if (menu->isEmpty())
            menu->addAction(tr("No OpenCL device"))->setEnabled(false);
    });
}

} // namespace pixtally
