#pragma once

#include "app/tasks/EngineThread.h"
#include "app/tasks/Messages.h"
#include "app/tasks/Task.h"
#include "core/threads/Background.h"

#include <QObject>

#include <optional>

namespace pixtally {

struct EngineTurn {
    Engine& engine;
    Progress progress;
    // As progress, and lets more urgent work use the engine. For a long job.
    Progress pause;
};

// Runs work off the GUI thread, and brings its result or its failure back. Work may capture only values; its
// continuation may also use objects that outlive this one.
class Tasks : public QObject {
    Q_OBJECT

public:
    using Work = std::function<Continuation(const Progress&)>;
    using EngineWork = std::function<Continuation(const EngineTurn&)>;

    explicit Tasks(Messages& messages);
    ~Tasks() override { shutDown(); }

    // Cancels all but the kept tasks, and waits for every thread. Nothing runs afterwards.
    void shutDown();

    TaskPtr run(TaskPtr task, Work work);
    // One at a time, in the order given: for work that shares an open file, or writes files in turn.
    TaskPtr runInOrder(JobQueue& queue, TaskPtr task, Work work);
    TaskPtr runOnEngine(Lane lane, TaskPtr task, EngineWork work);
    JobQueue& readQueue() { return m_readQueue; }
    JobQueue& writeQueue() { return m_writeQueue; }
    // Apart from the write queue, so that a long export cannot delay a save or an autosave.
    JobQueue& projectQueue() { return m_projectQueue; }
    // Runs two at once: the tiles in view, and an overview, which may take minutes.
    JobQueue& pictureQueue() { return m_pictureQueue; }

    // From any thread: a partial result, dropped if the task is cancelled first.
    void deliver(const TaskPtr& task, Continuation continuation);

    // Work posted afterwards runs on this device.
    void useDevice(EngineOptions options);

    const std::vector<TaskPtr>& running() const { return m_running; }
    bool hasKeptWork() const;

signals:
    void changed();

private:
    std::function<void()> start(const TaskPtr& task, std::function<Continuation()> work);
    void finish(const TaskPtr& task, const Continuation& continuation, std::optional<Error> failure);

    Messages& m_messages;
    std::vector<TaskPtr> m_running;
    JobQueue m_anyOrder;
    JobQueue m_readQueue;
    JobQueue m_writeQueue;
    JobQueue m_projectQueue;
    JobQueue m_pictureQueue{2};
    EngineThread m_engineThread;
};

} // namespace pixtally
