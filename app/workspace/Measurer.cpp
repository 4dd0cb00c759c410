#include "app/workspace/Measurer.h"

#include "app/text/ErrorText.h"

#include <QLoggingCategory>

#include <algorithm>

namespace pixtally {
namespace {

using namespace std::chrono_literals;

Q_LOGGING_CATEGORY(latencyLog, "pixtally.latency", QtWarningMsg)

// A live pass is left to finish for this long even when overtaken, or a fast drag would never show a result.
constexpr auto patience = 100ms;
constexpr auto patienceWithObjects = 400ms; // They are found anew each time.

bool isComplete(const Result& result) {
    return std::ranges::all_of(result.regions, [](const RegionResult& region) {
        return !region ||
               std::ranges::all_of(*region, [](const ChannelResult& each) { return each.statistics.complete; });
    });
}

} // namespace

Measurer::Measurer(Document& document, Tasks& tasks, SnapshotMaker makeSnapshot)
    : m_document(document), m_tasks(tasks), m_makeSnapshot(std::move(makeSnapshot)) {
    for (const auto signal : {&Document::imageChanged, &Document::regionsChanged, &Document::settingsChanged})
        connect(&document, signal, this, &Measurer::refresh);
    connect(&document, &Document::aboutToBeReplaced, this, [this] { setStale(m_measured != nullptr); });
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(200ms);
    connect(&m_restTimer, &QTimer::timeout, this, [this] { dispatch(Effort::Quick); });
    m_staleTimer.setInterval(150ms);
    connect(&m_staleTimer, &QTimer::timeout, this, [this] {
        if (m_effort == Effort::Whole && !m_dirty)
            emit staleChanged(); // For the progress.
        else
            setStale(true);
    });
}

void Measurer::setActive(bool active) {
    if (std::exchange(m_isActive, active) == active)
        return;
    if (!active) {
        m_dirty = m_incomplete = false;
        m_restTimer.stop();
        cancel(m_task);
        m_measured.reset();
        emit updated();
    }
    refresh();
}

QString Measurer::stateText() const {
    QString measuring = fractionDone() > 0 ? tr("Measuring… %1 %").arg(qRound(100 * fractionDone())) : tr("Measuring…");
    if (m_stale)
        return measuring;
    if (!m_measured)
        return m_failure;
    const Measurement& measurement = m_measured->measurement;
    if (m_measured->pendingCount > 0) {
        return (m_measured->estimated.empty() ? QString() : tr("≈ is an estimate from a coarser level.") + u' ') +
               (isGoingOn() ? measuring : tr("Measuring was cancelled."));
    }
    if (!measurement.failures.empty())
        return failureText(measurement.failures.front().region, measurement.failures.front().error);
    return measurement.regionIds.empty() ? tr("No region belongs to this frame.") : QString();
}

void Measurer::refresh() {
    if (!m_document.image() || !m_isActive)
        return;
    m_dirty = true;
    m_restTimer.stop();
    if (!m_waitingSince)
        m_waitingSince = m_inputTime.value_or(Clock::now());
    if (!m_staleTimer.isActive())
        m_staleTimer.start();
    if (m_task)
        *m_overtaken = true;
    else
        dispatch(Effort::Live);
}

void Measurer::dispatch(Effort effort) {
    Snapshot snapshot = m_makeSnapshot(m_document);
    snapshot.request.live = effort == Effort::Live;
    snapshot.request.quick = effort != Effort::Whole;
    m_effort = effort;
    if (effort == Effort::Whole)
        m_staleTimer.start();
    m_dirty = false;
    if (!m_runningSince) // Else a cancelled pass left older changes unreflected.
        m_runningSince = m_waitingSince;
    m_waitingSince.reset();
    m_overtaken = std::make_shared<std::atomic<bool>>(false);

    m_task =
        makeDocumentTask(snapshot.objects ? tr("Finding objects")
                         : effort == Effort::Whole || (snapshot.profiler && snapshot.mayTakeLong()) ? tr("Measuring")
                                                                                                    : QString());
    m_task->ended = [this] { onEnded(); };
    m_task->failed = [this](const Error& error) {
        m_measured.reset();
        m_failure = errorText(error);
        m_incomplete = false;
        emit updated();
    };
    const Lane lane = snapshot.laneOr(Lane::Live);
    m_tasks.runOnEngine(
        lane, m_task, [this, snapshot = std::move(snapshot), overtaken = m_overtaken](const EngineTurn& turn) {
            const auto deadline = Clock::now() + (snapshot.objects        ? patienceWithObjects
                                                  : snapshot.request.live ? patience
                                                                          : 0ms);
            const auto unlessOvertaken = [&](double done) {
                return turn.pause(done) && (!*overtaken || Clock::now() < deadline);
            };
            const double before = turn.engine.timings().kernelsMs;
            const Outcome outcome{std::make_shared<const Measured>(snapshot.measure(turn.engine, unlessOvertaken)),
                                  turn.engine.timings().kernelsMs - before};
            return [this, outcome] { accept(outcome); };
        });
}

void Measurer::accept(const Outcome& outcome) {
    // An older mask keeps the chart moving in mid-drag, and an older frame while the slider moves.
    m_measured = outcome.measured;
    m_failure.clear();
    m_incomplete = m_measured->pendingCount > 0 || !isComplete(m_measured->measurement.result);
    if (outcome.kernelMs > 0)
        m_kernelMs = outcome.kernelMs;
    if (!m_unpaintedSince)
        m_unpaintedSince = m_runningSince;
    m_runningSince.reset();
    m_staleTimer.start();
    setStale(false);
    // The engine works on the next request while this one is drawn.
    if (m_dirty) {
        m_task->ended = nullptr;
        dispatch(Effort::Live);
    }
    emit updated();
}

void Measurer::onEnded() {
    const bool wasCancelled = std::exchange(m_task, nullptr)->cancelled;
    if (m_dirty) {
        dispatch(Effort::Live);
        return;
    }
    m_staleTimer.stop();
    setStale(false);
    if (wasCancelled && m_isActive && m_effort == Effort::Live) { // What is on show must not pass for current.
        m_measured.reset();
        m_failure = tr("Measuring was cancelled.");
        m_incomplete = false;
        emit updated();
    } else if (m_incomplete && m_effort == Effort::Live)
        m_restTimer.start();
    else if (m_incomplete && m_effort == Effort::Quick)
        dispatch(Effort::Whole);
    else if (m_incomplete) // The user has cancelled the pass.
        emit staleChanged();
}

void Measurer::setStale(bool stale) {
    if (std::exchange(m_stale, stale) || stale) // Repeats while stale, for the progress.
        emit staleChanged();
}

void Measurer::chartPainted() {
    if (const auto since = std::exchange(m_unpaintedSince, std::nullopt)) {
        const std::chrono::duration<double, std::milli> latency = Clock::now() - *since;
        qCDebug(latencyLog, "latency_ms=%.2f", latency.count());
    }
}

} // namespace pixtally
