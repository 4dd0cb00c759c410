#include "app/picture/PictureFeature.h"

#include "app/picture/PictureDialog.h"
#include "app/picture/PictureExport.h"
#include "app/shell/FileDialogs.h"

#include <QMainWindow>

namespace pixtally {

PictureFeature::PictureFeature(Shell& shell) {
    Workspace& work = shell.work();
    shell.actions()
        .add("exportPicture", tr("Export picture…"),
             tr("Write or copy the image as it is shown, with outlines, a scale bar and a colour bar"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_P)
        .enabledIf(shell.hasImage())
        .run([&shell] { askAndExport(shell); });
    shell.actions()
        .add("copyView", tr("Copy the view"), tr("Copy what is in view as a picture"))
        .enabledIf(shell.hasImage())
        .run([&work] { PictureExport::ofScreen(work).start(work, {}); });
}

void PictureFeature::askAndExport(Shell& shell) {
    Workspace& work = shell.work();
    PictureDialog dialog(work, &shell.window());
    const int answer = dialog.exec();
    if (answer == QDialog::Rejected)
        return;
    QString path;
    if (answer == PictureDialog::Export) {
        path = FileDialogs(&shell.window())
                   .target(dialog.windowTitle(), suggestedName(work.document, "-picture"), chartEndings());
        if (path.isEmpty())
            return;
    }
    PictureExport::of(work, dialog.isOfView()).start(work, path);
}

} // namespace pixtally
