#include "app/worker/Tasks.h"

#include "app/text/ErrorText.h"

#include <algorithm>

namespace pixtally {

Tasks::Tasks() {
    for (QThreadPool* queue : {&m_readQueue, &m_writeQueue, &m_recoveryQueue})
        queue->setMaxThreadCount(1);
}

void Tasks::shutDown() {
    for (const TaskPtr& task : m_running) {
        if (!task->kept)
            cancel(task);
    }
    for (QThreadPool* pool : {&m_pool, &m_readQueue, &m_writeQueue, &m_recoveryQueue})
        pool->waitForDone();
    m_engineThread.stop();
}

std::function<void()> Tasks::start(const TaskPtr& task, std::function<Continuation()> work) {
    m_running.push_back(task);
    if (!task->label.isEmpty())
        emit changed();
    return [this, task, work = std::move(work)]() mutable {
        Continuation continuation;
        try {
            if (!task->cancelled)
                continuation = work();
        } catch (const Error& error) {
            if (error.code() != ErrorCode::Cancelled)
                continuation = [this, task, error] { report(*task, error); };
        } catch (const std::bad_alloc&) {
            continuation = [this] {
                emit failed(tr("There is not enough memory. Close other programs and try again."));
            };
        } catch (const std::exception& error) {
            continuation = [this, detail = QString::fromUtf8(error.what())] {
                emit failed(tr("Something unexpected went wrong. Please report it: %1").arg(detail));
            };
        }
        work = nullptr; // What it holds, perhaps a whole frame, is released here and not on the GUI thread.
        QMetaObject::invokeMethod(
            this, [this, task, done = std::move(continuation)] { finish(task, done); }, Qt::QueuedConnection);
    };
}

void Tasks::report(const Task& task, const Error& error) {
    if (task.failed)
        task.failed(error);
    else
        emit failed(errorText(error));
}

void Tasks::finish(const TaskPtr& task, const Continuation& continuation) {
    std::erase(m_running, task);
    task->over = true;
    if (continuation && !task->cancelled)
        continuation();
    task->failed = nullptr;
    if (task->ended)
        std::exchange(task->ended, nullptr)();
    if (!task->label.isEmpty() || task->kept)
        emit changed();
}

TaskPtr Tasks::run(TaskPtr task, Work work) {
    return runInOrder(m_pool, std::move(task), std::move(work));
}

TaskPtr Tasks::runInOrder(QThreadPool& queue, TaskPtr task, Work work) {
    queue.start(start(task, [task, work = std::move(work)] { return work(task->progress()); }));
    return task;
}

TaskPtr Tasks::runOnEngine(Lane lane, TaskPtr task, EngineWork work) {
    m_engineThread.post(lane, start(task, [this, lane, task, work = std::move(work)] {
                            const auto pause = [&](double done) {
                                m_engineThread.runLanesBefore(lane);
                                return task->progress()(done);
                            };
                            const std::shared_ptr<Engine> engine = m_engineThread.engine();
                            return work({*engine, task->progress(), pause});
                        }));
    return task;
}

void Tasks::deliver(const TaskPtr& task, Continuation continuation) {
    QMetaObject::invokeMethod(
        this,
        [task, partial = std::move(continuation)] {
            if (!task->cancelled)
                partial();
        },
        Qt::QueuedConnection);
}

void Tasks::useDevice(EngineOptions options) {
    m_engineThread.post(Lane::Live, [this, options = std::move(options)] { m_engineThread.useDevice(options); });
}

bool Tasks::hasKeptWork() const {
    return std::ranges::any_of(m_running, [](const TaskPtr& task) { return task->kept; });
}

} // namespace pixtally
