#include "app/channels/InputWatcher.h"

#include "core/io/exchange/Companions.h"

namespace pixtally {

InputWatcher::InputWatcher(Workspace& work) : m_work(work) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(400); // The writer may not have finished.
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        watchInputs(); // A file that was replaced is no longer watched.
        m_work.loader.readOperandsAgain();
    });
    connect(&work.document, &Document::settingsChanged, this, &InputWatcher::watchInputs);
    connect(&work.document, &Document::imageChanged, this, &InputWatcher::watchInputs);
}

void InputWatcher::watchInputs() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const NamedInput& input : m_work.document.settings().processing.inputs)
        m_watcher.addPath(companionPath(QString::fromStdString(input.path),
                                        m_work.document.image() ? m_work.document.image()->path : QString()));
}

} // namespace pixtally
