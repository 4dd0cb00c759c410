#pragma once

#include "app/files/ProjectSaver.h"
#include "app/files/Recovery.h"

#include <QLockFile>
#include <QTimer>

namespace pixtally {

// Keeps unsaved regions in a recovery project of this window's own, beside a lock that says that the window lives.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workspace& work, const ProjectSaver& saver);

    // Recovery projects whose windows ended without closing, newest first. Each stays locked, so that no other window
    // offers it too, until it is released or this window ends.
    QStringList claimOrphans();
    // Removes a claimed project once this window's own recovery project is up to date.
    TaskPtr release(const QString& orphan);

    // The user has saved or given up the work, and the window is closing.
    void stop();

private:
    void save();
    void remove(const QString& path);

    Document& m_document;
    const ViewOptions& m_view;
    Tasks& m_tasks;
    Messages& m_messages;
    const ProjectSaver& m_saver;
    QString m_path;
    std::shared_ptr<QLockFile> m_lock; // Used in the recovery queue only, as is the next.
    std::shared_ptr<RecoveryWriter> m_writer = std::make_shared<RecoveryWriter>(m_path);
    std::map<QString, std::shared_ptr<QLockFile>> m_claimed;
    QTimer m_timer;
    TaskPtr m_task;
    bool m_written = false;
    bool m_failureShown = false;
    bool m_stopped = false;
};

} // namespace pixtally
