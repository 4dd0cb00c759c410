#include "core/threads/Background.h"

#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <mutex>

namespace pixtally {
namespace {

// Not Qt's global pool, for which the GUI thread waits when it scales or fills a large picture. Each caller limits its
// own number of threads. The pool's limit is far above their sum, so that a job that waits for a disk holds up no
// other.
class BackgroundPool : public QThreadPool {
public:
    BackgroundPool() { setMaxThreadCount(64 + 8 * QThread::idealThreadCount()); }
};

BackgroundPool& backgroundPool() {
    static BackgroundPool pool;
    return pool;
}

void startInPool(std::function<void()> job) {
    backgroundPool().start(std::move(job));
}

// Outlives forEachInParallel(), as a helper may start only after all the work is done.
struct SharedLoop {
    std::mutex mutex;
    std::condition_variable callEnded;
    int next = 0;
    int count = 0;
    int running = 0;
    std::exception_ptr failure;
    const std::function<void(int, int)>* work = nullptr;

    void takeCalls(int worker) {
        std::unique_lock lock(mutex);
        while (next < count && !failure) {
            const int index = next++;
            ++running;
            lock.unlock();
            std::exception_ptr thrown;
            try {
                (*work)(index, worker);
            } catch (...) {
                thrown = std::current_exception();
            }
            lock.lock();
            if (!failure)
                failure = thrown;
            --running;
        }
        callEnded.notify_all();
    }
};

} // namespace

int coreCount() {
    return QThread::idealThreadCount();
}

void forEachInParallel(int count, int workers, const std::function<void(int, int)>& work) {
    const auto loop = std::make_shared<SharedLoop>();
    loop->count = count;
    loop->work = &work;
    try {
        for (int worker = 1; worker < std::min(workers, count); ++worker)
            startInPool([loop, worker] { loop->takeCalls(worker); });
    } catch (const std::bad_alloc&) {
        // The threads that did start do all the work.
    }
    loop->takeCalls(0);
    std::unique_lock lock(loop->mutex);
    loop->callEnded.wait(lock, [&] { return loop->running == 0; });
    loop->next = count; // For a helper that starts late, as the failure leaves with this thread.
    if (loop->failure)
        std::rethrow_exception(std::exchange(loop->failure, nullptr));
}

void endBackgroundThreads() {
    backgroundPool().waitForDone();
}

struct JobQueue::State {
    std::mutex mutex;
    std::condition_variable threadLeft;
    std::deque<std::function<void()>> waiting;
    int width = 1;
    int threads = 0;

    void runJobs() {
        std::unique_lock lock(mutex);
        while (!waiting.empty()) {
            std::function<void()> job = std::move(waiting.front());
            waiting.pop_front();
            lock.unlock();
            job();
            job = nullptr; // What it holds is freed before the queue counts as empty.
            lock.lock();
        }
        --threads;
        threadLeft.notify_all();
    }
};

JobQueue::JobQueue(int width) : m_state(std::make_shared<State>()) {
    m_state->width = width;
}

JobQueue::~JobQueue() {
    waitUntilEmpty();
}

void JobQueue::add(std::function<void()> job) {
    const std::lock_guard lock(m_state->mutex);
    m_state->waiting.push_back(std::move(job));
    if (m_state->threads < m_state->width) {
        startInPool([state = m_state] { state->runJobs(); });
        ++m_state->threads;
    }
}

void JobQueue::waitUntilEmpty() {
    std::unique_lock lock(m_state->mutex);
    m_state->threadLeft.wait(lock, [this] { return m_state->threads == 0; });
}

} // namespace pixtally
