#pragma once

#include "app/document/Snapshot.h"
#include "app/tasks/Tasks.h"

namespace pixtally {

// The figures of many frames or files, without their histograms.
struct Series {
    BatchJob job;
    FigureChoice figures;
    std::vector<Measurement> measurements;
    NoticeLog notices;
    OpenImagePtr ofImage; // If it is of the open file: the run fails once that is another version than the one on show.
    QStringList problems; // A message for each file that failed.
    int passedOver = 0;   // Text files that turned out to hold no image.

    bool isComplete = false;

    qsizetype imageCount() const { return job.files.size() - passedOver; }
};

// What a run has found since it last told.
struct SeriesPart {
    // It keeps no histograms, and the tables of objects only up to 30 million cells in all.
    void add(Measurement measurement);
    void addTo(Series& series) const;
    // Leaves this empty, for the next part.
    SeriesPart take();

    std::vector<Measurement> measurements;
    std::vector<Error> errors;
    int passedOver = 0;
    std::size_t objectCells = 0; // With those of earlier parts.
};

// Measures a series in the background, and collects its figures as they come.
class SeriesRun : public QObject {
    Q_OBJECT

public:
    // Completes a job away from the GUI thread, such as with the files of a folder.
    using Prepare = std::function<void(Series&)>;
    // Gets null if the run was cancelled or failed.
    using Listener = std::function<void(const Series*)>;

    explicit SeriesRun(Tasks& tasks) : m_tasks(tasks) {}

    // Replaces any earlier run.
    void start(const QString& label, Series wanted, Prepare prepare = {});
    void stop();
    // As stop(), but a run that someone waits for goes on.
    void abandon();
    void clear();
    bool isRunning() const { return pixtally::isRunning(m_run->task); }
    const Series& series() const { return m_run->series; }

    // At once if the run is over. Else it is finished even if another replaces it, and keeps the window from closing.
    void whenEnded(Listener listener);

protected:
    // In place of a run, for files that come one by one.
    void begin(Series empty);
    void extend(const QStringList& files, const SeriesPart& part, const Notices& notices);

signals:
    void restarted();
    void grew();
    void ended();

private:
    struct Run {
        Series series;
        TaskPtr task;
        std::vector<Listener> listeners;
    };

    void measure(const std::shared_ptr<Run>& run, const QString& label);
    void end(const std::shared_ptr<Run>& run);

    Tasks& m_tasks;
    std::shared_ptr<Run> m_run = std::make_shared<Run>();
};

} // namespace pixtally
