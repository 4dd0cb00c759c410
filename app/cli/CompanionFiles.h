#pragma once

#include "app/cli/Arguments.h"
#include "core/jobs/BatchJob.h"
#include "core/jobs/FolderWatch.h"

namespace pixtally::cli {

// The files that a job's options name for each of its images, with {stem} and {dir} or without.
class CompanionFiles {
    Q_DECLARE_TR_FUNCTIONS(CompanionFiles)

public:
    CompanionFiles(const Arguments& arguments, const BatchJob& job);

    // Takes out those of the files found in folders that go with another image.
    void leaveOut(QStringList& files, const QSet<QString>& fromFolders) const;
    // All that are read for these images.
    QStringList inputsOf(const QStringList& images) const;
    // Throws unless each image gets a label image of its own, which is none of the other files.
    void checkSavedLabels(const QStringList& images, const QStringList& otherFiles) const;
    // Throws unless each image to come gets a label image of its own.
    void addTo(WatchOptions& watch, const QString& output) const;

private:
    static UsageError sharedLabelsError(const QString& path);

    QStringList m_read;
    QString m_saved;
};

} // namespace pixtally::cli
