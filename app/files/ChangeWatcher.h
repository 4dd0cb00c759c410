#pragma once

#include "app/files/Opener.h"

#include <QFileSystemWatcher>

namespace pixtally {

// Offers to reload the open image when its file changes on disk.
class ChangeWatcher : public QObject {
    Q_OBJECT

public:
    ChangeWatcher(Workspace& work, Opener& opener);

private:
    void watchImage();
    void check();

    Workspace& m_work;
    Opener& m_opener;
    QFileSystemWatcher m_watcher;
    bool m_isOffered = false;
};

} // namespace pixtally
