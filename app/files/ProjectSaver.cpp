#include "app/files/ProjectSaver.h"

#include "app/files/ProjectState.h"
#include "app/files/RecentFiles.h"
#include "app/files/ScratchImages.h"
#include "core/io/decode/FileNames.h"
#include "core/io/exchange/AtomicFile.h"

#include <QDir>
#include <QFileInfo>

namespace pixtally {
namespace {

// A project must be able to travel with its image, so a pasted or sample image is copied beside it.
QString imageBeside(const QString& projectPath, const QString& image) {
    const QFileInfo project(projectPath);
    QFile source(image);
    if (!source.open(QIODevice::ReadOnly))
        throw Error(ErrorCode::CannotRead, {}, source.errorString().toStdString()).inFile(image.toStdString());
    QString copy = project.absoluteDir().filePath(project.completeBaseName() + u'-' + QFileInfo(image).fileName());
    writeFileAtomically(copy, source.readAll());
    return copy;
}

} // namespace

ProjectSaver::ProjectSaver(Workspace& work) : m_document(work.document), m_view(work.view), m_tasks(work.tasks) {
    connect(&m_document, &Document::aboutToBeReplaced, this, [this] { ++m_documentNumber; });
}

void ProjectSaver::setProject(const QString& path, const FileStamp& stamp) {
    m_projectPath = path;
    m_projectStamp = stamp;
}

bool ProjectSaver::hasProjectChangedOnDisk() const {
    const FileStamp now = FileStamp::of(projectPath());
    return now.exists() && now != m_projectStamp && !isRunning(m_saving);
}

TaskPtr ProjectSaver::save(const QString& path) {
    const QString absolute = absolutePathOf(path);
    auto markSaved = [this, absolute, number = m_documentNumber,
                      revision = m_document.revision()](const FileStamp& stamp) {
        rememberAsRecent(absolute);
        if (number == m_documentNumber) {
            setProject(absolute, stamp);
            m_document.markSaved(revision);
        } else if (absolute == m_projectPath) {
            m_projectStamp = stamp;
        }
    };
    const TaskPtr task = m_saving = makeTask(tr("Saving %1").arg(QFileInfo(path).fileName()), true);
    task->successText = tr("Saved %1").arg(absolute);
    return m_tasks.runInOrder(m_tasks.projectQueue(), task,
                              [absolute, markSaved, project = projectOf(m_document, m_view)](const Progress&) mutable {
                                  for (const QString& image : imagesOf(project)) {
                                      if (isScratchImage(image))
                                          moveImage(project, image, imageBeside(absolute, image));
                                  }
                                  writeProject(absolute, project);
                                  return std::bind_front(markSaved, FileStamp::of(absolute));
                              });
}

} // namespace pixtally
