#pragma once

#include "app/workspace/SeriesRun.h"
#include "app/workspace/Workspace.h"

namespace pixtally {

// Applies the document's regions and settings to a folder or to chosen files.
class FileBatch : public SeriesRun {
    Q_OBJECT

public:
    enum class Frames : std::uint8_t { AsShown, Each, Pooled };

    explicit FileBatch(Workspace& work);

    void measureFolder(const QString& folder);
    void measureFiles(const QStringList& files);
    // A folder is listed anew.
    void measureAgain();
    bool canMeasureAgain() const { return !m_folder.isEmpty() || !m_files.isEmpty(); }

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
    void onEnded();
    void showNotice(const Notice& notice);

    Workspace& m_work;
    QString m_folder; // Either this or the files are empty.
    QStringList m_files;
    bool m_allFormats = false;
    Frames m_frames = Frames::AsShown;
    bool m_prefersRegions = false;
    bool m_outdated = false;
};

} // namespace pixtally
