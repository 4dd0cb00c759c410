#pragma once

#include "app/chart/ProfilePlot.h"
#include "app/document/Snapshot.h"
#include "app/document/ViewOptions.h"
#include "app/worker/SeriesRun.h"
#include "core/io/report/Report.h"

namespace pixtally {

// Writes files and fills the clipboard. Each export measures the document as it is at the call, whatever the chart
// shows by then, and is never dropped. A path's ending chooses the format.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document& document, const ViewOptions& view, Tasks& tasks)
        : m_document(document), m_view(view), m_tasks(tasks) {}

    void exportHistogram(const QString& path, QSize chartSize);
    void exportStatistics(const QString& path);
    void copy(ReportKind kind);

    // Of the current region; without one, of the whole frame.
    void exportMask(const QString& path);
    void exportLabels(const QString& path);
    void exportFiltered(const QString& path);

    // These wait for the run to end. A chart needs a profile.
    void exportSeries(const QString& path, const SeriesRun& run, const std::function<ProfileData()>& profile = {},
                      QSize chartSize = {});
    void copySeries(const SeriesRun& run);

signals:
    void done(const QString& message);
    void noticed(const QString& message);

private:
    using Finish = std::function<Continuation(const Measured&, const Snapshot&)>;

    void measureThen(const QString& path, Finish finish);
    void afterRun(const SeriesRun& run, std::function<void()> action);
    TaskPtr taskFor(const QString& path) const;
    Continuation announce(const QString& path);
    Continuation toClipboard(const QByteArray& text);
    bool checkEnding(const QString& path, const QStringList& endings);
    void writeChart(const QString& path, const std::function<void()>& write);
    QString heading() const;

    Document& m_document;
    const ViewOptions& m_view;
    Tasks& m_tasks;
};

} // namespace pixtally
