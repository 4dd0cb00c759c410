#pragma once

#include "app/workspace/Workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace pixtally {

// Has the formulas worked out again when one of their inputs changes on disk.
class InputWatcher : public QObject {
    Q_OBJECT

public:
    explicit InputWatcher(Workspace& work);

private:
    void watchInputs();

    Workspace& m_work;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace pixtally
