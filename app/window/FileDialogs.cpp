#include "app/window/FileDialogs.h"

#include "app/files/Preferences.h"
#include "core/io/decode/ImageFile.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace pixtally {
namespace {

QString startFolder() {
    const QString last = preferences::folder.get();
    return QFileInfo(last).isDir() ? last : QDir::currentPath();
}

} // namespace

QString FileDialogs::imageFilters(bool orProjects) {
    QStringList endings = imageFileEndings();
    if (orProjects)
        endings.append(QStringLiteral("pixtally"));
    return QStringLiteral("%1 (*.%2);;%3 (*)")
        .arg(orProjects ? tr("Images and projects") : tr("Images"), endings.join(u" *."), tr("All files"));
}

QString FileDialogs::filterFor(const QString& ending) {
    const QString name = ending == u"pixtally" ? tr("Pixtally project")
                         : ending == u"tif"    ? QStringLiteral("TIFF")
                                               : ending.toUpper();
    return QStringLiteral("%1 (*.%2)").arg(name, ending);
}

QStringList FileDialogs::images(const QString& title, bool orProjects) const {
    return QFileDialog::getOpenFileNames(m_parent, title, startFolder(), imageFilters(orProjects), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

QString FileDialogs::image(const QString& title, const QString& startAt) const {
    return QFileDialog::getOpenFileName(m_parent, title, startAt.isEmpty() ? startFolder() : startAt,
                                        imageFilters(false), nullptr, QFileDialog::HideNameFilterDetails);
}

QString FileDialogs::roiFile(const QString& title) const {
    return QFileDialog::getOpenFileName(
        m_parent, title, startFolder(),
        QStringLiteral("%1 (*.roi *.zip);;%2 (*)").arg(tr("ImageJ ROIs"), tr("All files")));
}

QString FileDialogs::folder(const QString& title) const {
    return QFileDialog::getExistingDirectory(m_parent, title, startFolder());
}

QString FileDialogs::target(const QString& title, const QString& suggestedPath, const QStringList& endings) const {
    QStringList filters;
    for (const QString& ending : endings)
        filters.append(filterFor(ending));
    QFileDialog dialog(m_parent, title, startFolder());
    dialog.setOption(QFileDialog::DontUseNativeDialog, endings.contains(u"svg")); // Only Qt's own takes more fields.
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endings[0]);
    dialog.selectFile(suggestedPath);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endings.value(filters.indexOf(filter))); });

    std::vector<QSpinBox*> sides;
    if (auto* grid = qobject_cast<QGridLayout*>(dialog.layout()); grid != nullptr && endings.contains(u"svg")) {
        const QSize size = preferences::chartSize.get();
        auto* row = new QHBoxLayout;
        for (const auto& [name, value] :
             {std::pair(tr("Chart width"), size.width()), std::pair(tr("Chart height"), size.height())}) {
            auto* side = new QSpinBox;
            side->setAccessibleName(name);
            side->setRange(200, 8000);
            side->setSingleStep(100);
            side->setValue(value);
            row->addWidget(side);
            row->addWidget(new QLabel(sides.empty() ? QStringLiteral("×") : tr("pixels, for PNG and SVG")));
            sides.push_back(side);
        }
        row->addStretch();
        const int last = grid->rowCount();
        grid->addWidget(new QLabel(tr("Chart size:")), last, 0);
        grid->addLayout(row, last, 1);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (!sides.empty())
        preferences::chartSize.set({sides[0]->value(), sides[1]->value()});
    QString path = dialog.selectedFiles().value(0);
    preferences::folder.set(QFileInfo(path).absolutePath());
    return path;
}

} // namespace pixtally
