#include "app/tasks/Tasks.h"

#include "app/text/ErrorText.h"

#include <QThread>

#include <algorithm>

namespace pixtally {
namespace {

// Every kind of exception becomes an Error, so that whoever waits for a result hears of its failure.
std::optional<Error> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(ErrorCode::OutOfMemory);
    } catch (const std::exception& error) {
        return Error(ErrorCode::Unexpected, {}, error.what());
    }
}

} // namespace

Tasks::Tasks(Messages& messages) : m_messages(messages), m_anyOrder(std::max(QThread::idealThreadCount(), 2)) {}

void Tasks::shutDown() {
    for (const TaskPtr& task : m_running) {
        if (!task->kept)
            cancel(task);
    }
    for (JobQueue* queue : {&m_anyOrder, &m_readQueue, &m_writeQueue, &m_projectQueue, &m_pictureQueue})
        queue->waitUntilEmpty();
    m_engineThread.stop();
    for (const TaskPtr& task : std::exchange(m_running, {})) { // These two may hold on to the task itself.
        task->ended = nullptr;
        task->failed = nullptr;
    }
}

std::function<void()> Tasks::start(const TaskPtr& task, std::function<Continuation()> work) {
    m_running.push_back(task);
    if (!task->label.isEmpty())
        emit changed();
    return [this, task, work = std::move(work)]() mutable {
        Continuation continuation;
        const std::optional<Error> failure = failureOf([&] {
            if (!task->cancelled)
                continuation = work();
        });
        work = nullptr; // What it holds, perhaps a whole frame, is released here and not on the GUI thread.
        QMetaObject::invokeMethod(
            this, [this, task, failure, done = std::move(continuation)] { finish(task, done, failure); },
            Qt::QueuedConnection);
    };
}

void Tasks::finish(const TaskPtr& task, const Continuation& continuation, std::optional<Error> failure) {
    std::erase(m_running, task);
    task->over = true;
    if (continuation && !task->cancelled)
        failure = failureOf(continuation);
    if (!task->cancelled && (!failure || failure->code() != ErrorCode::Cancelled)) {
        if (failure && task->failed)
            task->failed(*failure);
        else if (failure)
            m_messages.showProblem(errorText(*failure));
        else if (!task->successText.isEmpty())
            m_messages.showSuccess(task->successText, task->posted);
    }
    task->failed = nullptr;
    if (task->ended)
        std::exchange(task->ended, nullptr)();
    if (!task->label.isEmpty() || task->kept)
        emit changed();
}

TaskPtr Tasks::run(TaskPtr task, Work work) {
    return runInOrder(m_anyOrder, std::move(task), std::move(work));
}

TaskPtr Tasks::runInOrder(JobQueue& queue, TaskPtr task, Work work) {
    queue.add(start(task, [task, work = std::move(work)] { return work(task->progress()); }));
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
