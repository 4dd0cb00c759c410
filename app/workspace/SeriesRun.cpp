#include "app/workspace/SeriesRun.h"

#include "app/text/ErrorText.h"
#include "core/io/decode/Units.h"

namespace pixtally {

void SeriesPart::add(Measurement measurement) {
    constexpr std::size_t mostObjectCells = 30'000'000;
    if (const ObjectResultPtr objects = measurement.objects) {
        objectCells += objects->table.rowCount() * objects->table.columns.size();
        measurement.objects = std::make_shared<const ObjectResult>(ObjectResult{
            .table = objectCells <= mostObjectCells ? objects->table : Table(), .summary = objects->summary});
    }
    for (RegionResult& region : measurement.result.regions) {
        std::vector<ChannelResult> channels;
        for (const ChannelResult& channel : *region)
            channels.push_back({.statistics = channel.statistics});
        region = std::make_shared<const std::vector<ChannelResult>>(std::move(channels));
    }
    measurements.push_back(std::move(measurement));
}

void SeriesPart::addTo(Series& series) const {
    series.passedOver += passedOver;
    for (Measurement row : measurements) {
        if (!series.figures.area)
            dropPixelSizeNotices(row.notices);
        series.notices.add(row.notices);
        for (const RegionFailure& failure : row.failures)
            series.problems.append(failureText(failure.region, failure.error));
        series.measurements.push_back(std::move(row));
    }
    for (const Error& error : errors)
        series.problems.append(errorText(error));
}

SeriesPart SeriesPart::take() {
    return std::exchange(*this, {.objectCells = objectCells});
}

void SeriesRun::begin(Series empty) {
    abandon();
    empty.job.wantsHistograms = false;
    empty.isComplete = true;
    m_run = std::make_shared<Run>(Run{std::move(empty)});
    emit restarted();
}

void SeriesRun::extend(const QStringList& files, const SeriesPart& part, const Notices& notices) {
    for (const QString& file : files) // It may have failed while it was not whole.
        m_run->series.problems.removeIf([&](const QString& text) { return text.startsWith(u'"' + file + u'"'); });
    m_run->series.job.files += files;
    m_run->series.notices.add(notices);
    part.addTo(m_run->series);
    emit grew();
}

void SeriesRun::start(const QString& label, Series wanted, Prepare prepare) {
    abandon();
    wanted.job.wantsHistograms = false;
    const auto run = m_run = std::make_shared<Run>(Run{std::move(wanted)});
    if (prepare) {
        const TaskPtr task = run->task = makeTask(label);
        task->ended = [this, run, own = task.get()] {
            if (run->task.get() == own)
                end(run);
        };
        m_tasks.run(task,
                    [this, run, label, series = run->series, prepare = std::move(prepare)](const Progress&) mutable {
                        prepare(series);
                        return [this, run, label, series] {
                            run->series = series;
                            measure(run, label);
                        };
                    });
    } else {
        measure(run, label);
    }
    emit restarted();
}

void SeriesRun::measure(const std::shared_ptr<Run>& run, const QString& label) {
    const TaskPtr task = run->task = makeTask(label, !run->listeners.empty());

    task->ended = [this, run] { end(run); };
    m_tasks.runOnEngine(Lane::Long, task,
                        [this, run, task, job = run->series.job, image = run->series.ofImage](const EngineTurn& turn) {
                            SeriesPart fresh;
                            const auto handOver = [&] {
                                if (image)
                                    image->requireUnchanged();
                                return [this, run, part = fresh.take()] {
                                    part.addTo(run->series);
                                    if (run == m_run)
                                        emit grew();
                                };
                            };
                            const BatchListener listener{[&](Measurement each) { fresh.add(std::move(each)); },
                                                         [&](const Error& error) { fresh.errors.push_back(error); },
                                                         [&](const QString&) { ++fresh.passedOver; }};
                            Clock::time_point due = Clock::now();
                            runBatch(turn.engine, job, listener, [&](double done) {
                                if (Clock::now() >= due) {
                                    due = Clock::now() + std::chrono::milliseconds(100);
                                    m_tasks.deliver(task, handOver());
                                }
                                return turn.pause(done);
                            });
                            return [run, addLastRows = handOver()] {
                                addLastRows();
                                run->series.isComplete = true;
                            };
                        });
}

void SeriesRun::end(const std::shared_ptr<Run>& run) {
    run->task.reset();
    if (run == m_run)
        emit ended();
    for (const Listener& listener : std::exchange(run->listeners, {}))
        listener(run->series.isComplete ? &run->series : nullptr);
}

void SeriesRun::whenEnded(Listener listener) {
    if (!isRunning()) {
        listener(&m_run->series);
        return;
    }
    m_run->task->kept = true;
    m_run->listeners.push_back(std::move(listener));
}

void SeriesRun::stop() {
    cancel(m_run->task);
}

void SeriesRun::abandon() {
    if (m_run->listeners.empty())
        stop();
}

void SeriesRun::clear() {
    abandon();
    m_run = std::make_shared<Run>();
    emit restarted();
}

} // namespace pixtally
