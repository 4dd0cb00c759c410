#include "app/files/Autosave.h"

#include "app/files/ProjectState.h"
#include "app/text/ErrorText.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pixtally {
namespace {

constexpr std::chrono::milliseconds interval(1500);

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery")};
}

QString lockPathOf(const QString& project) {
    return project + QStringLiteral(".lock");
}

} // namespace

Autosave::Autosave(Workspace& work, const ProjectSaver& saver)
    : m_document(work.document), m_view(work.view), m_tasks(work.tasks), m_messages(work.messages), m_saver(saver),
      m_path(
          recoveryFolder().absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + QStringLiteral(".pixtally"))),
      m_lock(std::make_shared<QLockFile>(lockPathOf(m_path))) {
    m_timer.setSingleShot(true);
    m_timer.setInterval(interval);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
    const auto saveSoon = [this] {
        if (!m_timer.isActive()) // Not restarted, or steady painting would put it off for ever.
            m_timer.start();
    };
    connect(&m_document, &Document::revisionChanged, this, saveSoon);
    connect(&m_document, &Document::imageChanged, this, saveSoon);
}

void Autosave::save() {
    if (m_stopped)
        return;
    if (isRunning(m_task)) {
        m_timer.start();
        return;
    }
    if (!m_document.hasUnsavedRegions()) {
        if (std::exchange(m_written, false))
            remove(m_path);
        return;
    }
    m_written = true;
    m_task = makeTask();
    m_task->failed = [this](const Error& error) {
        if (!std::exchange(m_failureShown, true))
            m_messages.showProblem(tr("Unsaved work cannot be kept for recovery.") + u' ' + errorText(error));
    };
    Project project = projectOf(m_document, m_view);
    project.savedAs = m_saver.projectPath();
    m_tasks.runInOrder(m_tasks.projectQueue(), m_task,
                       [lock = m_lock, writer = m_writer, project, regions = m_document.regions()](const Progress&) {
                           recoveryFolder().mkpath(QStringLiteral("."));
                           if (!lock->isLocked())
                               lock->tryLock();
                           writer->write(project, regions);
                           return Continuation();
                       });
}

void Autosave::remove(const QString& path) {
    m_tasks.runInOrder(m_tasks.projectQueue(), makeTask({}, true), [path](const Progress&) {
        removeRecovery(path);
        return Continuation();
    });
}

QStringList Autosave::claimOrphans() {
    QStringList orphans;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({QStringLiteral("*.pixtally")}, QDir::Files, QDir::Time)) {
        const QString path = file.absoluteFilePath();
        const auto lock = std::make_shared<QLockFile>(lockPathOf(path));
        lock->setStaleLockTime(0); // Only the end of its process makes a lock stale, never its age.
        if (path != m_path && (m_claimed.contains(path) || lock->tryLock())) {
            m_claimed.emplace(path, lock);
            orphans.append(path);
        }
    }
    return orphans;
}

TaskPtr Autosave::release(const QString& orphan) {
    const std::shared_ptr<QLockFile> lock = m_claimed[orphan];
    m_claimed.erase(orphan);
    m_task.reset();
    save();
    const bool needsOwn = m_written;
    return m_tasks.runInOrder(m_tasks.projectQueue(), makeTask({}, true),
                              [orphan, needsOwn, own = m_path, lock](const Progress&) {
                                  if (!needsOwn || QFile::exists(own))
                                      removeRecovery(orphan);
                                  return Continuation();
                              });
}

void Autosave::stop() {
    if (!std::exchange(m_stopped, true) && m_written)
        remove(m_path);
}

} // namespace pixtally
