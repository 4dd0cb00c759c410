#include "app/files/Prompts.h"

#include "app/files/DumpDialog.h"
#include "app/shell/FileDialogs.h"
#include "app/shell/Shell.h"
#include "core/io/decode/FileNames.h"

#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace pixtally {

Prompts::Prompts(const Document& document, Opener& opener, ProjectSaver& saver, Tasks& tasks, QWidget* parent)
    : m_document(document), m_opener(opener), m_saver(saver), m_tasks(tasks), m_parent(parent) {
    opener.setQuestions(this);
}

Prompts::~Prompts() {
    m_opener.setQuestions(nullptr);
}

Questions::Unsaved Prompts::aboutUnsavedWork(bool canKeep) {
    QMessageBox box(QMessageBox::Question, tr("Unsaved regions"),
                    tr("The regions have not been saved. Save them in a project?"),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_parent);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const QPushButton* keep = canKeep ? box.addButton(tr("&Keep for the new image"), QMessageBox::ActionRole) : nullptr;
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (keep != nullptr && box.clickedButton() == keep)
        return Unsaved::Keep;
    if (answer == QMessageBox::Save && saveProjectAndWait(false))
        return Unsaved::Saved;
    return answer == QMessageBox::Discard ? Unsaved::Discard : Unsaved::Cancel;
}

QString Prompts::locateImage(const QString& problem, const QString& oldPath) {
    QMessageBox box(QMessageBox::Warning, tr("The project's image"), problem, QMessageBox::Cancel, m_parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton* locate = box.addButton(tr("&Find the image…"), QMessageBox::AcceptRole);
    box.setDefaultButton(locate);
    box.exec();
    if (box.clickedButton() != locate)
        return {};
    const QFileInfo old(oldPath);
    return FileDialogs(m_parent).image(tr("Find %1").arg(old.fileName()), old.exists()         ? oldPath
                                                                          : old.dir().exists() ? old.path()
                                                                                               : QString());
}

std::optional<InputFormat> Prompts::chooseInputFormat(const QString& path) {
    QMessageBox box(QMessageBox::Question, tr("Numbers in text"),
                    tr("\"%1\" can be read as a grid of values or as a list of RGB samples. Which is it?").arg(path),
                    QMessageBox::Cancel, m_parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* grid = box.addButton(tr("&Grid"), QMessageBox::AcceptRole);
    const QPushButton* list = box.addButton(tr("&RGB list"), QMessageBox::AcceptRole);
    box.exec();
    if (box.clickedButton() == grid)
        return InputFormat::Grid;
    return box.clickedButton() == list ? std::optional(InputFormat::RgbList) : std::nullopt;
}

std::optional<DumpLayout> Prompts::chooseDumpLayout(const QString& path) {
    const std::uint64_t bytes = FileStamp::of(path).size;
    const bool lastFits =
        m_lastDump && bytes > m_lastDump->offset && (bytes - m_lastDump->offset) % m_lastDump->frameBytes() == 0;
    DumpDialog dialog(path, lastFits ? m_lastDump : std::nullopt, m_tasks, m_parent);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return m_lastDump = dialog.chosen();
}

TaskPtr Prompts::saveProject(bool askForPath) {
    QString path = m_saver.projectPath();
    if (!askForPath && m_saver.hasProjectChangedOnDisk()) {
        QMessageBox box(QMessageBox::Warning, tr("Save project"),
                        tr("\"%1\" was changed by another window or program. Replacing it loses those changes.")
                            .arg(QFileInfo(path).fileName()),
                        QMessageBox::Cancel, m_parent);
        box.setTextFormat(Qt::PlainText);
        const QPushButton* replace = box.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
        QPushButton* other = box.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
        box.setDefaultButton(other);
        box.exec();
        askForPath = box.clickedButton() == other;
        if (!askForPath && box.clickedButton() != replace)
            return nullptr;
    }
    if (askForPath || path.isEmpty())
        path = FileDialogs(m_parent).target(tr("Save project"), path.isEmpty() ? suggestedName(m_document) : path,
                                            {"pixtally"});
    return path.isEmpty() ? nullptr : m_saver.save(path);
}

bool Prompts::saveProjectForCommand() {
    const QString path = m_saver.projectPath();
    if (!fileExists(path) || m_saver.hasProjectChangedOnDisk())
        return saveProjectAndWait(false);
    if (!m_document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Copy as command"),
                    tr("The command reads the painted regions from a project. Save the changes in \"%1\"?")
                        .arg(QFileInfo(path).fileName()),
                    QMessageBox::Save | QMessageBox::Cancel, m_parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* other = box.addButton(tr("Save &as…"), QMessageBox::ActionRole);
    const bool saves = box.exec() == QMessageBox::Save;
    return (saves || box.clickedButton() == other) && saveProjectAndWait(!saves);
}

bool Prompts::saveProjectAndWait(bool askForPath) {
    const TaskPtr task = saveProject(askForPath);
    if (!task)
        return false;
    QEventLoop loop;
    task->ended = [&loop] { loop.quit(); };
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    task->ended = nullptr;
    return !m_document.isModified() && !m_saver.projectPath().isEmpty();
}

} // namespace pixtally
