#pragma once

#include "core/image/Progress.h"

#include <QString>

#include <atomic>
#include <chrono>
#include <memory>

namespace pixtally {

using Clock = std::chrono::steady_clock;

// What background work returns: the part that is to run on the GUI thread. May be empty.
using Continuation = std::function<void()>;

// One piece of background work, as both threads see it.
struct Task {
    QString label;     // For the status bar; without one the task is not shown.
    bool kept = false; // Closing the window waits for it.
    bool needsDocument =
        false;           // It is cancelled when another file or project is opened, where its result would be wrong.
    QString successText; // Told to the user if the work and its continuation succeed.
    // GUI thread, after the continuation, whether the task succeeded, failed or was cancelled.
    std::function<void()> ended;
    // GUI thread. Without it, a failure is shown to the user.
    std::function<void(const Error&)> failed;

    Clock::time_point posted = Clock::now();
    std::atomic<bool> cancelled = false; // Its continuation will not run.
    std::atomic<double> fraction = 0;
    bool over = false; // GUI thread.

    Progress progress() {
        return [this](double done) {
            fraction = done;
            return !cancelled;
        };
    }
};

using TaskPtr = std::shared_ptr<Task>;

inline TaskPtr makeTask(const QString& label = {}, bool kept = false) {
    auto task = std::make_shared<Task>();
    task->label = label;
    task->kept = kept;
    return task;
}

inline TaskPtr makeDocumentTask(const QString& label = {}) {
    TaskPtr task = makeTask(label);
    task->needsDocument = true;
    return task;
}

inline bool isRunning(const TaskPtr& task) {
    return task && !task->over && !task->cancelled;
}

inline void cancel(const TaskPtr& task) {
    if (task)
        task->cancelled = true;
}

} // namespace pixtally
