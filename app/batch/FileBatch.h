#pragma once

#include "app/workspace/SeriesRun.h"
#include "app/workspace/Workspace.h"
#include "core/jobs/FolderWatch.h"

#include <QTimer>

namespace pixtally {

// Applies the document's regions and settings to the project's images, a folder or chosen files.
class FileBatch : public SeriesRun {
    Q_OBJECT

public:
    enum class Frames : std::uint8_t { AsShown, Each, Pooled };

    explicit FileBatch(Workspace& work);

    void measureFolder(const QString& folder);
    void measureFiles(const QStringList& files);
    // Those of the project, as they are each time.
    void measureProject();
    // Its files as they become whole, with the regions and settings as they are now. With no folder it stops.
    void watch(const QString& folder);
    bool isWatching() const { return m_watched != nullptr; }
    const QString& folder() const { return m_folder; }
    // The document's regions, settings and groups, for no files yet.
    Series seriesOfDocument(bool isOfObjects) const;
    // A folder is listed anew.
    void measureAgain();
    bool canMeasureAgain() const { return m_isOfProject || !m_folder.isEmpty() || !m_files.isEmpty(); }

    Frames frames() const { return m_frames; }
    void setFrames(Frames frames);
    // While the document has objects, the batch gives their summary, unless it is to give the regions' figures.
    bool prefersRegions() const { return m_prefersRegions; }
    void setPrefersRegions(bool prefers);
    // Whether regions or settings have changed since the files were measured.
    bool isOutdated() const { return m_outdated; }
    // Measures again first if the rows are outdated. With no path the table goes to the clipboard.
    void exportTable(const QString& path);

signals:
    void outdated();

private:
    struct Watched {
        FolderWatch folder;
        SeriesPart fresh;
    };

    void measure(const QString& folder, const QStringList& files, bool isOfProject);
    void look();
    void onEnded();
    void showNotice(const Notice& notice);

    Workspace& m_work;
    QString m_folder; // Either this or the files are empty.
    QStringList m_files;
    bool m_isOfProject = false;
    std::shared_ptr<Watched> m_watched; // What it points to is used by one task at a time.
    QTimer m_lookTimer;
    TaskPtr m_looking;
    bool m_allFormats = false;
    Frames m_frames = Frames::AsShown;
    bool m_prefersRegions = false;
    bool m_outdated = false;
};

} // namespace pixtally
