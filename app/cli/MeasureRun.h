#pragma once

#include "app/cli/Destination.h"
#include "app/cli/RunMessages.h"
#include "core/jobs/Batch.h"

namespace pixtally::cli {

// One run of a command that prints a table: it measures files, and reports their rows and failures.
class MeasureRun {
public:
    explicit MeasureRun(const Plan& plan);

    void measureAll();
    // Until SIGINT or SIGTERM.
    void watch();
    ExitStatus finish(const QElapsedTimer& clock);

private:
    struct Listener {
        std::function<void(Measurement)> measured;
        std::function<void(const QString& message)> failed;
        std::function<void(const QString& file)> passedOver;
    };

    void run(const BatchJob& job, const Listener& listener, const Progress& shown);
    void runOne(const QString& file, bool mayBeNotes, const Listener& listener, const Progress& shown);
    void measureWatched(FolderWatch& folder, const QString& file, const Progress& goesOn);
    void deliver(Measurement measurement);
    void fail(const QString& message);
    void passOver(const QString& file);

    const Plan& m_plan;
    ExitStatus m_status = Done;
    ProgressLine m_progress;
    NoticePrinter m_notices{m_progress};
    std::optional<Destination> m_destination;
    std::optional<Engine> m_engine;
    double m_decodeMs = 0;
};

} // namespace pixtally::cli
