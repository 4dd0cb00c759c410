#include "app/shell/FileDialogs.h"

#include "app/workspace/Preferences.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Signatures.h"
#include "core/io/report/Folder.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>

namespace pixtally {
namespace {

QString startFolder() {
    const QString last = preferences::folder.get();
    return QFileInfo(last).isDir() ? last : QDir::currentPath();
}

// A Zarr folder is chosen by a metadata file in it, which version 2 hides.
QStringList chosenImages(QFileDialog& dialog, QFileDialog::FileMode mode) {
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    const auto showMetadata = [&dialog](const QString& folder) {
        if (const QDir::Filters wanted = dialog.filter().setFlag(QDir::Hidden, isZarrFolder(folder));
            wanted != dialog.filter())
            dialog.setFilter(wanted);
    };
    showMetadata(dialog.directory().path());
    QObject::connect(&dialog, &QFileDialog::directoryEntered, showMetadata);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

QString FileDialogs::imageFilters(bool orProjects) {
    QStringList endings = imageFileEndings();
    if (orProjects)
        endings.append(QStringLiteral("pixtally"));
    return QStringLiteral("%1 (*.%2 zarr.json .zattrs .zarray .zgroup);;%3 (*)")
        .arg(orProjects ? tr("Images and projects") : tr("Images"), endings.join(u" *."), tr("All files"));
}

QString FileDialogs::filterFor(const QString& ending) {
    const QString name = ending == u"pixtally"  ? tr("Pixtally project")
                         : ending == u"zip"     ? tr("ImageJ ROI set")
                         : ending == u"geojson" ? tr("GeoJSON for QuPath")
                         : ending == u"reg"     ? tr("DS9 regions")
                         : ending == u"tif"     ? QStringLiteral("TIFF")
                                                : ending.toUpper();
    return QStringLiteral("%1 (*.%2)").arg(name, ending);
}

QStringList FileDialogs::images(const QString& title, bool orProjects) const {
    QFileDialog dialog(m_parent, title, startFolder(), imageFilters(orProjects));
    return chosenImages(dialog, QFileDialog::ExistingFiles);
}

QString FileDialogs::image(const QString& title, const QString& startAt) const {
    QFileDialog dialog(m_parent, title, startAt.isEmpty() ? startFolder() : startAt, imageFilters(false));
    // The file that it started at may still be among them.
    const QStringList chosen = chosenImages(dialog, QFileDialog::ExistingFile);
    return chosen.value(chosen.size() - 1);
}

QString FileDialogs::anyFile(const QString& title) const {
    return QFileDialog::getOpenFileName(m_parent, title, startFolder());
}

QString FileDialogs::roiFile(const QString& title) const {
    return QFileDialog::getOpenFileName(m_parent, title, startFolder(),
                                        QStringLiteral("%1 (*.roi *.zip *.geojson *.json *.reg);;%2 (*)")
                                            .arg(tr("Regions of ImageJ, QuPath or DS9"), tr("All files")));
}

QString FileDialogs::folder(const QString& title) const {
    QFileDialog dialog(m_parent, title, startFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // While a path is typed, Qt's own dialog selects a folder on the way, and would answer with that.
    const auto* typed = dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"));
    if (typed != nullptr && QDir::isAbsolutePath(typed->text()) && QFileInfo(typed->text()).isDir())
        return QDir::cleanPath(typed->text());
    return dialog.selectedFiles().value(0);
}

bool FileDialogs::mayReplace(const QString& title, const QString& path) const {
    QMessageBox box(QMessageBox::Warning, title,
                    tr("\"%1\" already exists. Replace it?").arg(QFileInfo(path).fileName()), QMessageBox::Cancel,
                    m_parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("&Replace"), QMessageBox::YesRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

QString FileDialogs::target(const QString& title, const QString& suggestedPath, const QStringList& endings,
                            QWidget* more) const {
    QStringList filters;
    for (const QString& ending : endings)
        filters.append(filterFor(ending));
    QFileDialog dialog(m_parent, title, startFolder());
    dialog.setOption(QFileDialog::DontUseNativeDialog, more != nullptr); // Only Qt's own takes more fields.
    // The dialog would ask about the name as typed, and takes the "5" of "dose0.5" for an ending.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(suggestedPath);
    if (auto* grid = qobject_cast<QGridLayout*>(dialog.layout()); grid != nullptr && more != nullptr)
        grid->addWidget(more, grid->rowCount(), 0, 1, -1);
    const auto handBack = qScopeGuard([more] {
        if (more != nullptr)
            more->setParent(nullptr);
    });

    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (const QString typed = endingOf(path); !endings.contains(typed == u"tiff" ? QStringLiteral("tif") : typed))
            path += u'.' + endings.value(filters.indexOf(dialog.selectedNameFilter()), endings[0]);
        if (fileExists(path) && !mayReplace(title, path))
            continue;
        preferences::folder.set(QFileInfo(path).absolutePath());
        return path;
    }
    return {};
}

} // namespace pixtally
