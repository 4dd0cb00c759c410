#pragma once

#include "app/document/Snapshot.h"
#include "app/worker/Tasks.h"

namespace pixtally {

// Measures many frames or files in the background, and collects their figures as they come. Histograms are not kept.
class SeriesRun : public QObject {
    Q_OBJECT

public:
    explicit SeriesRun(Tasks& tasks) : m_tasks(tasks) {}

    // Replaces any earlier run.
    void start(const QString& label, BatchJob job, FigureChoice figures);
    void stop();
    void clear();

    bool isRunning() const { return pixtally::isRunning(m_task); }
    double fractionDone() const { return m_task ? m_task->fraction.load() : 0; }
    // Whether regions or settings have changed since it started. Whoever shows the run says so.
    bool isOutdated() const { return m_outdated; }
    void setOutdated() { m_outdated = !m_job.files.isEmpty(); }
    const BatchJob& job() const { return m_job; }
    const FigureChoice& figures() const { return m_figures; }
    const std::vector<Measurement>& measurements() const { return m_measurements; }
    // Of the job's files, less the notes found among them so far.
    qsizetype imageCount() const { return m_job.files.size() - m_notes; }
    // A message for each file that failed.
    const QStringList& problems() const { return m_problems; }

signals:
    void restarted();
    void grew();
    void ended();

private:
    Tasks& m_tasks;
    TaskPtr m_task;
    BatchJob m_job;
    FigureChoice m_figures;
    std::vector<Measurement> m_measurements;
    QStringList m_problems;
    int m_notes = 0;
    bool m_outdated = false;
};

} // namespace pixtally
