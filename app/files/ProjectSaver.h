#pragma once

#include "app/workspace/Workspace.h"

namespace pixtally {

// Knows which project file the document belongs to, and saves it.
class ProjectSaver : public QObject {
    Q_OBJECT

public:
    explicit ProjectSaver(Workspace& work);

    // The project that the document was saved as or opened from.
    const QString& projectPath() const { return m_projectPath; }
    // The stamp is that of the file as this window last read or wrote it.
    void setProject(const QString& path, const FileStamp& stamp);
    void forgetProject() { m_projectPath.clear(); }
    // Whether another program or window has written the project since.
    bool hasProjectChangedOnDisk() const;

    TaskPtr save(const QString& path);

private:
    Document& m_document;
    const ViewOptions& m_view;
    Tasks& m_tasks;
    QString m_projectPath;
    FileStamp m_projectStamp;
    TaskPtr m_saving;
    int m_documentNumber = 0; // Counts the files and projects that were opened.
};

} // namespace pixtally
