#include "core/io/decode/blocks/DecodeQueue.h"

#include "core/threads/Background.h"

#include <QThread>

#include <condition_variable>
#include <list>
#include <mutex>

namespace pixtally {

struct DecodeOrder::Steps {
    std::function<void(std::size_t)> run;
    std::size_t count = 0;
    // The queue's mutex guards these.
    std::size_t begun = 0;
    std::size_t ended = 0;
    std::exception_ptr failure;
    std::condition_variable through;
};

class DecodeOrder::Queue {
public:
    static Queue& shared() {
        static Queue queue;
        return queue;
    }

    void add(const std::shared_ptr<Steps>& steps, Urgency urgency) {
        const std::lock_guard lock(m_mutex);
        for (std::size_t more = steps->count; more > 0 && m_workers < m_mostWorkers; --more, ++m_workers)
            m_threads.add([this] { work(); });
        m_waiting.insert(urgency == Urgency::First ? m_waiting.begin() : m_waiting.end(), steps);
    }

    void remove(const std::shared_ptr<Steps>& steps) {
        const std::lock_guard lock(m_mutex);
        m_waiting.remove(steps);
    }

    bool waitFor(Steps& steps, std::chrono::milliseconds patience) {
        std::unique_lock lock(m_mutex);
        steps.through.wait_for(lock, patience, [&] { return steps.ended == steps.count; });
        if (steps.failure)
            std::rethrow_exception(steps.failure);
        return steps.ended == steps.count;
    }

private:
    void work() {
        std::unique_lock lock(m_mutex);
        while (!m_waiting.empty()) {
            std::shared_ptr<Steps> steps = m_waiting.front();
            const std::size_t step = steps->begun++;
            if (steps->begun == steps->count)
                m_waiting.pop_front();
            lock.unlock();
            std::exception_ptr failure;
            try {
                steps->run(step);
            } catch (...) {
                failure = std::current_exception();
            }
            lock.lock();
            if (failure)
                steps->failure = std::move(failure);
            if (++steps->ended == steps->count)
                steps->through.notify_all();
        }
        --m_workers;
    }

    std::mutex m_mutex;
    std::list<std::shared_ptr<Steps>> m_waiting; // Those with steps that have not begun.
    const int m_mostWorkers = QThread::idealThreadCount();
    int m_workers = 0;
    JobQueue m_threads{m_mostWorkers}; // Last, as its end waits for the workers.
};

DecodeOrder::DecodeOrder(std::size_t stepCount, std::function<void(std::size_t)> step, Urgency urgency)
    : m_steps(std::make_shared<Steps>()) {
    m_steps->run = std::move(step);
    m_steps->count = stepCount;
    if (stepCount > 0)
        Queue::shared().add(m_steps, urgency);
}

DecodeOrder::~DecodeOrder() {
    Queue::shared().remove(m_steps);
}

bool DecodeOrder::waitFor(std::chrono::milliseconds patience) {
    return Queue::shared().waitFor(*m_steps, patience);
}

} // namespace pixtally
