#include "app/batch/ImageCommands.h"

#include "app/batch/GroupHistograms.h"
#include "app/shell/FileDialogs.h"
#include "core/io/decode/FileNames.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

#include <QDir>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>

namespace pixtally {

ImageCommands::ImageCommands(Shell& shell, FileBatch& batch) : m_shell(shell) {
    Actions& actions = shell.actions();
    QMenu* menu = actions.addMenu("imagesMenu", tr("The project's images"));
    const auto add = [&](const char* id, const QString& text, const QString& tip, const std::function<void()>& run) {
        return actions.add(menu, id, text, tip).enabledIf(shell.hasImage()).run([this, run] {
            m_shell.reveal("batch");
            run();
        });
    };
    add("showImages", tr("&Show them"), tr("List the project's images, with their groups"), [] {});
    add("addImages", tr("&Add images…"), tr("Add files to the project"),
        [this] { addImages(FileDialogs(&m_shell.window()).images(tr("Add images"), false)); });
    add("addFolder", tr("Add a &folder…"), tr("Add the images of a folder to the project"),
        [this] { addImages({FileDialogs(&m_shell.window()).folder(tr("Add a folder"))}); });
    add("removeImages", tr("&Remove from the project"),
        tr("Take the selected images and their own regions out of the project; the files stay"),
        [this] { removeChosen(); });
    add("findImage", tr("F&ind the image again…"),
        tr("Say where a missing image is now. Others from its folder are looked for there too"),
        [this] { findAgain(); });
    menu->addSeparator();
    add("typeGroup", tr("Give a &group…"), tr("Type the group of the selected images"), [this] { typeGroup(); });
    add("groupByFolder", tr("Groups from the f&olders"), tr("Make each image's folder its group"),
        [this] { setRule("folder"); });
    add("groupByName", tr("Groups from the &names…"), tr("Make a part of each image's name its group"),
        [this] { askForPattern(); });
    add("clearGroups", tr("No grou&ps"), tr("Remove all groups"), [this] { setRule({}); });
    menu->addSeparator();
    add("measureImages", tr("&Measure all"), tr("Measure each of the project's images with its own regions"),
        [&batch] { batch.measureProject(); });
    add("compareGroups", tr("&Compare the groups' histograms"),
        tr("Pin a histogram for each group, of all its regions but the backgrounds"), [this, &batch] {
            compareGroups(m_shell.work(), batch);
            m_shell.reveal("histogram");
        });
    m_list = new ImageList(shell.work(), menu);
    for (const auto change : {&Document::regionsChanged, &Document::settingsChanged}) {
        QObject::connect(&m_document, change, m_list, [this] {
            if (!m_document.isTurning())
                endComparison(m_shell.work().view);
        });
    }
}

void ImageCommands::addImages(const QStringList& paths) {
    if (paths.value(0).isEmpty())
        return;
    const QString label = tr("Add images");
    m_shell.work().tasks.run(
        makeDocumentTask(label),
        [&work = m_shell.work(), label, paths, patterns = companionPatternsOf(m_document.settings())](const Progress&) {
            const FolderImages found = listStack(paths, false);

            return [&work, label, found, companions = companionsAmong(found.files, patterns)] {
                work.document.edit(label, [&](RegionList& list) {
                    list.groups()[work.document.image()->path];
                    for (const QString& file : found.files) {
                        if (!companions.contains(file))
                            list.groups()[absolutePathOf(file)];
                    }
                });
                for (const Notice& notice : found.notices)
                    work.notices.show(notice);
            };
        });
}

void ImageCommands::removeChosen() {
    QStringList paths = m_list->chosen();
    if (paths.removeOne(m_document.image()->path))
        m_shell.work().messages.showRemark(tr("The open image stays in the project. Open another one first."));
    m_document.edit(tr("Remove images"), [&](RegionList& list) {
        for (const QString& path : std::as_const(paths))
            list.removeImage(path.toStdString());
    });
}

void ImageCommands::findAgain() {
    QStringList missing = m_list->chosen() + m_document.regions().images();
    missing.removeIf(
        [this](const QString& path) { return QFileInfo::exists(path) || path == m_document.image()->path; });
    if (missing.isEmpty()) {
        m_shell.work().messages.showRemark(tr("No image is missing."));
        return;
    }
    const QFileInfo first(missing.first());
    const QString found = FileDialogs(&m_shell.window()).image(tr("Find %1").arg(first.fileName()));
    if (found.isEmpty())
        return;
    m_document.edit(tr("Find images"), [&](RegionList& list) {
        for (const QString& path : std::as_const(missing)) {
            const QString now =
                path == missing.first() ? found : QFileInfo(found).dir().filePath(QFileInfo(path).fileName());
            if (QFileInfo(path).path() == first.path() && QFileInfo::exists(now))
                list.moveImage(path.toStdString(), absolutePathOf(now).toStdString());
        }
    });
    m_shell.work().messages.withdraw("missing-image");
    m_shell.work().messages.showSuccess(tr("Found %1").arg(found));
}

void ImageCommands::typeGroup() {
    const QStringList paths = m_list->chosen();
    bool isAccepted = false;
    const QString group =
        QInputDialog::getText(&m_shell.window(), tr("Group"), tr("The group of the selected images:"),
                              QLineEdit::Normal, m_document.regions().groups().value(paths.first()), &isAccepted);
    m_document.edit(tr("Group"), [&](RegionList& list) {
        for (const QString& path : isAccepted ? paths : QStringList())
            list.groups()[path] = group.trimmed();
    });
}

void ImageCommands::askForPattern() {
    const QStringList titles{tr("Up to the first _, - or space"), tr("After the last _, - or space"),
                             tr("Without the number at the end")};
    const QStringList patterns{"^[^_ -]+", "[^_ -]+$", R"(^(.*?)[_ -]*\d*$)"};
    bool isAccepted = false;
    const QString answer = QInputDialog::getItem(&m_shell.window(), tr("Group"),
                                                 tr("Choose the part of the name, or type a regular expression:"),
                                                 titles, 0, true, &isAccepted);
    if (!isAccepted || answer.isEmpty())
        return;
    if (const QRegularExpression pattern(patterns.value(titles.indexOf(answer), answer)); pattern.isValid())
        setRule(pattern.pattern().toStdString());
    else
        m_shell.work().messages.showProblem(
            tr("\"%1\" is no regular expression: %2").arg(answer, pattern.errorString()));
}

void ImageCommands::setRule(const std::optional<std::string>& rule) {
    const GestureId both = newGesture();
    m_document.edit(
        tr("Group"), [](RegionList& list) { std::ranges::fill(list.groups(), QString()); }, both);
    m_document.editSetting(
        tr("Group"), [](Settings& settings) { return &settings.groupBy; }, rule, both);
}

} // namespace pixtally
