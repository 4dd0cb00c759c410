#include "app/worker/SeriesRun.h"

#include "app/text/ErrorText.h"

namespace pixtally {
namespace {

Measurement withoutHistograms(Measurement measurement) {
    for (RegionResult& region : measurement.result.regions) {
        std::vector<ChannelResult> channels;
        for (const ChannelResult& channel : *region)
            channels.push_back({.statistics = channel.statistics});
        region = std::make_shared<const std::vector<ChannelResult>>(std::move(channels));
    }
    return measurement;
}

} // namespace

void SeriesRun::start(const QString& label, BatchJob job, FigureChoice figures) {
    m_job = std::move(job);
    m_figures = std::move(figures);
    clear();
    m_task = makeTask(label);
    m_task->ended = [this] { emit ended(); };
    m_tasks.runOnEngine(Lane::Long, m_task, [this, task = m_task, job = m_job](const EngineTurn& turn) {
        std::vector<Measurement> fresh;
        std::vector<Error> errors;
        int notes = 0;
        const auto handOver = [&] {
            return [this, notes, rows = std::exchange(fresh, {}), failures = std::exchange(errors, {})] {
                m_notes = notes;
                m_measurements.insert(m_measurements.end(), rows.begin(), rows.end());
                for (const Error& error : failures)
                    m_problems.append(errorText(error));
                emit grew();
            };
        };
        const BatchListener listener{[&](Measurement each) { fresh.push_back(withoutHistograms(std::move(each))); },
                                     [&](const Error& error) { errors.push_back(error); },
                                     [&](const QString&) { ++notes; }};
        Clock::time_point due = Clock::now();
        runBatch(turn.engine, job, listener, [&](double done) {
            if (Clock::now() >= due) {
                due = Clock::now() + std::chrono::milliseconds(100);
                m_tasks.deliver(task, handOver());
            }
            return turn.pause(done);
        });
        return handOver();
    });
    emit grew();
}

void SeriesRun::stop() {
    cancel(m_task);
}

void SeriesRun::clear() {
    stop();
    m_measurements.clear();
    m_problems.clear();
    m_notes = 0;
    m_outdated = false;
    emit restarted();
}

} // namespace pixtally
