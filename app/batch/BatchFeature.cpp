#include "app/batch/BatchFeature.h"

#include "app/batch/BatchPanel.h"
#include "app/shell/FileDialogs.h"

#include <QMainWindow>
#include <QSplitter>

namespace pixtally {

BatchFeature::BatchFeature(Shell& shell, FileBatch& batch, Opener& opener) : m_images(shell, batch) {
    addMeasuringCommands(shell, batch);
    addTableCommands(shell, batch);
    shell.refreshActionsOn(batch, &SeriesRun::restarted, &SeriesRun::grew, &SeriesRun::ended);
    auto* panel = new BatchPanel(shell.work().document, shell.work().view, batch, shell.actions());
    auto* both = new QSplitter;
    both->addWidget(m_images.list());
    both->addWidget(panel);
    both->setStretchFactor(1, 1);
    both->setFocusProxy(panel);
    shell.addPanel("batch", tr("Files"), both);
    QObject::connect(m_images.list(), &ImageList::imageChosen, &opener,
                     [&opener, &document = shell.work().document](const QString& path) {
                         opener.openKeepingRegions(path, document.image()->frameIndex);
                     });
    QObject::connect(panel, &BatchPanel::rowChosen, &opener, &Opener::openKeepingRegions);
}

void BatchFeature::addMeasuringCommands(Shell& shell, FileBatch& batch) {
    Actions& actions = shell.actions();
    actions
        .add("measureFolder", tr("Measure a fo&lder…"),
             tr("Apply the current regions and settings to every image in a folder"))
        .key(Qt::CTRL | Qt::Key_M)
        .enabledIf(shell.hasImage())
        .run([&] {
            if (const QString folder = FileDialogs(&shell.window()).folder(tr("Measure a folder")); !folder.isEmpty()) {
                shell.reveal("batch");
                batch.measureFolder(folder);
            }
        });
    actions
        .add("measureFiles", tr("Measure f&iles…"),
             tr("Apply the current regions and settings to the files you choose"))
        .enabledIf(shell.hasImage())
        .run([&] {
            if (const QStringList files = FileDialogs(&shell.window()).images(tr("Measure files"), false);
                !files.isEmpty()) {
                shell.reveal("batch");
                batch.measureFiles(files);
            }
        });
    actions
        .add("measureAgain", tr("Measure a&gain"),
             tr("Measure the batch's files with the current regions and settings"))
        .enabledIf([&] { return batch.canMeasureAgain(); })
        .run([&] {
            shell.reveal("batch");
            batch.measureAgain();
        });
    actions.add("watchFolder", tr("&Watch the folder"), tr("Measure each new file of a folder as soon as it is whole"))
        .button(tr("Watch"))
        .enabledIf(shell.hasImage())
        .checkedIf([&] { return batch.isWatching(); })
        .run([&] {
            shell.reveal("batch");
            batch.watch(batch.isWatching()          ? QString()
                        : !batch.folder().isEmpty() ? QString(batch.folder())
                                                    : FileDialogs(&shell.window()).folder(tr("Watch a folder")));
        });
    actions.add("stopBatch", tr("&Stop the batch"), tr("Stop measuring files, and keep the rows so far"))
        .enabledIf([&] { return batch.isRunning(); })
        .run([&] { batch.stop(); });
}

void BatchFeature::addTableCommands(Shell& shell, FileBatch& batch) {
    Actions& actions = shell.actions();
    const auto hasRows = [&] { return !batch.series().measurements.empty(); };
    actions.add("copyBatch", tr("Cop&y batch table"), tr("Copy the batch table for a spreadsheet"))
        .enabledIf(hasRows)
        .run([&] { batch.exportTable({}); });
    shell.runWithTarget(
        actions.add("exportBatch", tr("Export &batch table…"), tr("Write the batch table as CSV or JSON"))
            .button(tr("Export…"))
            .enabledIf(hasRows),
        tr("Export batch table"), "-batch", tableEndings(), [&](const QString& path) { batch.exportTable(path); });
}

} // namespace pixtally
