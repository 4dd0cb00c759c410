#pragma once

#include <functional>
#include <memory>

// All background work besides the engine's runs on one pool of threads, through what is declared here.
namespace pixtally {

int coreCount();

// Calls work(index, worker) for each index below count, on the calling thread, which is worker 0, and on up to
// workers - 1 others. After an exception no further call begins, and the first one is thrown on to the caller.
void forEachInParallel(int count, int workers, const std::function<void(int index, int worker)>& work);

// Waits for all work, and ends the threads, so that a fork leaves none behind. Later work starts new ones.
void endBackgroundThreads();

// Starts jobs in the order in which they were added, and runs at most width of them at once.
class JobQueue {
public:
    explicit JobQueue(int width = 1);
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    // Waits for all jobs.
    ~JobQueue();

    // The job must not throw. Any thread may add one.
    void add(std::function<void()> job);
    void waitUntilEmpty();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace pixtally
