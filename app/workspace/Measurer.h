#pragma once

#include "app/document/Snapshot.h"
#include "app/tasks/Tasks.h"

#include <QTimer>

namespace pixtally {

// Keeps the figures following the document. One request runs and at most one waits, however fast the user paints.
class Measurer : public QObject {
    Q_OBJECT

public:
    using SnapshotMaker = std::function<Snapshot(const Document&)>;

    Measurer(Document& document, Tasks& tasks, SnapshotMaker makeSnapshot = snapshotOf);

    // While it is not, nothing is measured and there are no figures.
    void setActive(bool active);
    bool isActive() const { return m_isActive; }

    // Null before the first result and after a failure.
    const std::shared_ptr<const Measured>& measured() const { return m_measured; }
    // True once the figures are those of the document as it is, with none left out.
    bool isSettled() const { return !m_task && !m_dirty && !m_incomplete; }
    // True while the figures lag noticeably behind the document.
    bool isStale() const { return m_stale; }
    // False once the user has cancelled a long pass, until the next change.
    bool isGoingOn() const { return m_task || m_restTimer.isActive(); }
    double fractionDone() const { return m_task ? m_task->fraction.load() : 0; }
    const QString& failure() const { return m_failure; }
    // For a chart: why its figures are not all there or not current. Empty if they are.
    QString stateText() const;
    double kernelMs() const { return m_kernelMs; }

    // Changes made until the next call stem from an input event of this time; nothing means from now.
    void setInputTime(std::optional<Clock::time_point> time) { m_inputTime = time; }
    // Logs the latency of the result that the chart has just painted, if it is new.
    void chartPainted();

    void refresh();

signals:
    void updated();
    void staleChanged();

private:
    // Each follows the one before if that has left something out.
    enum class Effort : std::uint8_t { Live, Quick, Whole };

    struct Outcome {
        std::shared_ptr<const Measured> measured;
        double kernelMs;
    };

    void dispatch(Effort effort);
    void accept(const Outcome& outcome);
    void onEnded();
    void setStale(bool stale);

    Document& m_document;
    Tasks& m_tasks;
    SnapshotMaker m_makeSnapshot;
    bool m_isActive = true;
    std::shared_ptr<const Measured> m_measured;
    QString m_failure;
    double m_kernelMs = 0;

    TaskPtr m_task;
    Effort m_effort = Effort::Live;
    std::shared_ptr<std::atomic<bool>> m_overtaken;
    bool m_dirty = false;
    bool m_incomplete = false;
    bool m_stale = false;
    QTimer m_restTimer;
    QTimer m_staleTimer;

    // The oldest change that is waiting, being measured, and measured but not yet painted.
    std::optional<Clock::time_point> m_inputTime;
    std::optional<Clock::time_point> m_waitingSince;
    std::optional<Clock::time_point> m_runningSince;
    std::optional<Clock::time_point> m_unpaintedSince;
};

} // namespace pixtally
