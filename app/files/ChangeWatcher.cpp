#include "app/files/ChangeWatcher.h"

#include "app/files/ScratchImages.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace pixtally {

ChangeWatcher::ChangeWatcher(Workspace& work, Opener& opener) : m_work(work), m_opener(opener) {
    connect(&opener, &Opener::opened, this, &ChangeWatcher::watchImage);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ChangeWatcher::check);
    // A network share reports no changes, so there are two more occasions to look.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ChangeWatcher::check);
    connect(&work.messages, &Messages::problemShown, this, &ChangeWatcher::check);
}

void ChangeWatcher::watchImage() {
    m_isOffered = false;
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    m_watcher.addPath(m_work.document.image()->path);
}

void ChangeWatcher::check() {
    const OpenImagePtr image = m_work.document.image();
    if (!image || m_isOffered || isScratchImage(image->path))
        return;
    const auto offer = [this, name = QFileInfo(image->path).fileName()] {
        m_isOffered = true;
        m_work.messages.show(
            {QStringLiteral("changed"),
             tr("\"%1\" has changed on disk. The picture and the figures are those of the earlier version.").arg(name),
             {{tr("Reload"), [this] { m_opener.reload(); }}}});
    };
    m_work.tasks.run(makeDocumentTask(),
                     [image, offer](const Progress&) { return image->hasChangedOnDisk() ? offer : Continuation(); });
}

} // namespace pixtally
