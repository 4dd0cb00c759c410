#pragma once

#include "app/document/Snapshot.h"
#include "app/tasks/Tasks.h"
#include "app/workspace/SeriesRun.h"
#include "core/io/report/Report.h"

#include <QCoreApplication>

namespace pixtally {

// What all exports and copies have in common. Each is of the document as it is at the call, whatever the window shows
// by the time it is written, and is never dropped.
class Exporter {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Exporter)

public:
    using WriteMeasured = std::function<Continuation(const Measured&, const Snapshot&)>;

    Exporter(Document& document, Tasks& tasks, Messages& messages)
        : m_document(document), m_tasks(tasks), m_messages(messages) {}

    // False, with a message, if the path has none of the endings or is a file that is being measured.
    bool mayWrite(const QString& path, const QStringList& endings, const QStringList& moreInputs = {});
    // For the work that writes the file, or with no path fills the clipboard. It tells the user when it has.
    static TaskPtr taskFor(const QString& path);
    // Off the GUI thread: writes the text, or with no path leaves it to the continuation to fill the clipboard.
    static Continuation deliver(const QString& path, const QByteArray& text);
    // Measures the document, and calls write on the engine's thread.
    void measureAndWrite(const QString& path, WriteMeasured write, ReportKind kind = ReportKind::Statistics);

    void measureAndWrite(const QString& path, WriteMeasured write, const Snapshot& snapshot);

    // A path's ending chooses the format. With no path the table goes to the clipboard.
    void exportTable(const QString& path, ReportKind kind);
    void exportTable(const QString& path, ReportKind kind, const Snapshot& snapshot);
    // Waits for the run to end.
    void exportSeries(const QString& path, SeriesRun& run);
    // Calls write once the run has ended, or tells the user that it was stopped.
    void whenMeasured(const QString& path, SeriesRun& run, std::function<void(const Series&)> write);

    // The file's name and, of a stack, the frame.
    QString origin() const;
    // The file's name and the processing, for a chart.
    QString heading() const;
    // The processing and, of a stack, the frame.
    QStringList frameNotes() const;

private:
    Document& m_document;
    Tasks& m_tasks;
    Messages& m_messages;
};

} // namespace pixtally
