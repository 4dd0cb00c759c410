#pragma once

#include "app/document/Document.h"
#include "app/worker/Tasks.h"

namespace pixtally {

// The changes to regions that take too long for the GUI thread: imports, growing and shrinking.
class RegionJobs : public QObject {
    Q_OBJECT

public:
    RegionJobs(Document& document, Tasks& tasks) : m_document(document), m_tasks(tasks) {}

    // A mask with a frame for each of the image's stays in its file; any other becomes a painted region.
    void importMask(const QString& path);
    void importLabels(const QString& path);
    void importRois(const QString& path);

    // The selected regions; a negative distance shrinks.
    void grow(int distance);

signals:
    void noticed(const QString& message);

private:
    TaskPtr taskFor(const QString& path) const;

    Document& m_document;
    Tasks& m_tasks;
};

} // namespace pixtally
