#pragma once

#include "app/cli/Destination.h"
#include "app/cli/RunMessages.h"
#include "core/jobs/Batch.h"
#include "core/jobs/ChunkRun.h"

namespace pixtally::cli {

// One run of a command that prints a table: it measures files, and reports their rows and failures.
class MeasureRun {
public:
    // The sink is as in Destination.
    MeasureRun(const Plan& plan, Audience& audience, const TableSink& rows = {});

    // Without one that outlives the run, it starts its own.
    void useEngine(Engine& engine) { m_engine = &engine; }
    void measureAll();
    // For an image whose pixels are in other processes.
    void measureChunks(const PassRunner& runPass);
    // Until SIGINT or SIGTERM.
    void watch();
    ExitStatus finish(const QElapsedTimer& clock);
    QJsonArray fits() const { return m_destination->fits(); }

private:
    struct Listener {
        std::function<void(Measurement)> measured;
        std::function<void(const QString& message)> failed;
        std::function<void(const QString& file)> passedOver;
    };

    Engine& engine(const std::function<Workload()>& workload = {});
    void run(const BatchJob& job, const Listener& listener, const Progress& shown);
    void runOne(const QString& file, bool mayBeNotes, const Listener& listener, const Progress& shown);
    void measureWatched(FolderWatch& folder, const QString& file, const Progress& goesOn);
    void deliver(Measurement measurement);
    void fail(const QString& message);
    void passOver(const QString& file);

    const Plan& m_plan;
    ExitStatus m_status = Done;
    Audience& m_audience;
    NoticePrinter m_notices{m_audience};
    std::optional<Destination> m_destination;
    std::optional<Engine> m_ownEngine;
    Engine* m_engine = nullptr;
    double m_decodeMs = 0;
};

} // namespace pixtally::cli
