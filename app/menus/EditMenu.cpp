#include "app/cli/CommandText.h"
#include "app/menus/Menus.h"
#include "app/panels/StatusBar.h"
#include "app/window/MimeInput.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace pixtally {

void Menus::addEditMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Workspace& work = parts.work;
    Document& document = work.document;
    // A gesture in progress ends first, or its next move would bring back what was undone.
    QAction* undo =
        actions.add(menu, "undo", tr("&Undo"), tr("Undo the last change to the regions"))
            .key(QKeySequence::Undo)
            .enabledIf([&] { return document.history().canUndo() || work.tools.kind() == ToolKind::Polygon; })
            .run([&] {
                if (work.tools.tool().key(Qt::Key_Backspace)) // An unfinished polygon loses a corner.
                    return;
                work.tools.tool().finish();
                document.undo();
            });
    QAction* redo = actions.add(menu, "redo", tr("&Redo"), tr("Redo the change that was undone"))
                        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})
                        .enabledIf([&] { return document.history().canRedo(); })
                        .run([&] {
                            work.tools.tool().finish();
                            document.redo();
                        });
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&document, undo, redo] {
        const History& history = document.history();
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(history.undoLabel()) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(history.redoLabel()) : tr("&Redo"));
    });
    menu->addSeparator();

    actions.add(menu, "copy", tr("&Copy statistics"), tr("Copy the table for a spreadsheet"))
        .key(QKeySequence::Copy)
        .enabledIf(parts.hasImage())
        .run([&] { work.exporter.copy(ReportKind::Statistics); });
    actions.add(menu, "copyHistogram", tr("Copy &histogram"), tr("Copy the bins and counts for a spreadsheet"))
        .enabledIf(parts.hasImage())
        .run([&] { work.exporter.copy(ReportKind::Histogram); });
    actions.add(menu, "copyCommand", tr("Copy as co&mmand"), tr("Copy a command that prints the table shown"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_C)
        .enabledIf(parts.hasImage())
        .run([&] {
            const Snapshot snapshot = snapshotOf(document);
            const BatchJob job = snapshot.job();
            const bool needsProject = cli::needsProject(job);
            if (needsProject && !parts.prompts.saveProjectForCommand())
                return;
            QGuiApplication::clipboard()->setText(
                cli::commandText(job, ReportKind::Statistics, snapshot.figures().area,
                                 needsProject ? work.opener.projectPath() : QString()));
            parts.status->announce(tr("Copied the command."));
        });
    actions.add(menu, "paste", tr("&Paste image"), tr("Open the image that is on the clipboard"))
        .key(QKeySequence::Paste)
        .run([&] {
            if (const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
                mime == nullptr || !openMimeData(work, *mime))
                emit work.tasks.failed(tr("There is no image on the clipboard. Copy one first."));
        });
    menu->addSeparator();

    actions.add(menu, "selectAll", tr("Select &all"), tr("Fill the current region with the whole image"))
        .key(QKeySequence::SelectAll)
        .enabledIf(parts.hasImage())
        .run([&] { RegionEdits(document).selectAll(); });
    actions.add(menu, "invert", tr("&Invert"), tr("Swap the inside and the outside of the current region"))
        .key(Qt::CTRL | Qt::Key_I)
        .enabledIf(parts.hasImage())
        .run([&] { RegionEdits(document).invert(); });
    actions.add(menu, "clear", tr("C&lear"), tr("Empty the current region"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_A)
        .enabledIf(parts.hasRegion())
        .run([&] { RegionEdits(document).clear(); });
}

} // namespace pixtally
