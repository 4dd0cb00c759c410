#pragma once

#include "app/batch/FileBatch.h"
#include "app/chart/CurveData.h"
#include "app/objects/ObjectFinder.h"
#include "app/plots/StackRun.h"

namespace pixtally {

struct Plotted {
    PlotPoints points;
    CurveCharts charts;
    bool lacksFit = false; // It would hold up a curve that follows the pointer, and comes once that rests.
};

// All that a plot is made from, for any thread.
struct PlotInput {
    ReportOptions options;
    std::vector<Measurement> measurements;
    CurveLooks looks;

    Plotted plotted() const;
};

// Keeps the plot following the table that it is of, while it is on show.
class Plotter : public QObject {
    Q_OBJECT

public:
    Plotter(Workspace& work, ObjectFinder& objects, FileBatch& batch);

    void setActive(bool active);
    bool isActive() const { return m_isActive; }
    bool isSettled() const;
    // While a plot is being made of figures that have arrived.
    bool isBehind() const { return m_task != nullptr; }

    // These need an image.
    PlotSource source() const;
    std::vector<PlotSource> sources() const;
    // Without rows, or with those that are at hand.
    std::shared_ptr<const Table> columns() const;
    PlotSettings settings() const;
    // False while the profile's line is still to be drawn.
    bool hasTable() const;
    // What gives the table and the plot.
    BatchJob job() const;
    ReportKind kind() const;

    // Null while there is nothing to show.
    const std::shared_ptr<const Plotted>& plotted() const { return m_plotted; }
    // Why it is not all there or not current.
    QString stateText() const;
    Measurer& profileMeasurer() { return m_profile; }

    // Measures what is not current, and hands it over on any thread. It returns what is to follow on the GUI's.
    void whenMeasured(const QString& path, const std::function<Continuation(PlotInput)>& write);
    void pin();
    bool hasPins() const { return m_work.view.values().pins && !m_work.view.values().pins->curves.empty(); }

signals:
    void updated();
    // The source, the columns or the state may have changed.
    void changed();

private:
    void followDocument();
    void remake();
    Snapshot snapshot() const;
    // One of these two is null.
    Measurer* measurer() const;
    SeriesRun* run() const;
    PlotInput inputFor(const BatchJob& job, const FigureChoice& figures) const;
    QString axesName() const;
    bool hasObjectsOfFiles() const;

    Workspace& m_work;
    ObjectFinder& m_objects;
    FileBatch& m_batch;
    std::shared_ptr<Profiler> m_profiler;
    mutable Measurer m_profile;
    mutable StackRun m_stack;
    std::optional<Along> m_along;
    bool m_isActive = false;
    TaskPtr m_task;
    bool m_isDirty = false;
    bool m_isFitSlow = false;
    QTimer m_restTimer; // Runs while the figures keep changing.
    std::shared_ptr<const Plotted> m_plotted;
    QString m_failure;
};

} // namespace pixtally
