#include "app/tasks/EngineThread.h"

#include <utility>

namespace pixtally {

EngineThread::EngineThread()
    : m_thread([this] {
          for (std::unique_lock lock(m_mutex);;) {
              if (Job job = take(laneCount)) {
                  lock.unlock();
                  std::exchange(job, nullptr)();
                  lock.lock();
              } else if (m_stopping) {
                  break;
              } else {
                  m_posted.wait(lock);
              }
          }
          m_engine.reset();
      }) {}

void EngineThread::stop() {
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_posted.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void EngineThread::post(Lane lane, Job job) {
    {
        const std::scoped_lock lock(m_mutex);
        m_lanes[static_cast<std::size_t>(lane)].push_back(std::move(job));
    }
    m_posted.notify_one();
}

EngineThread::Job EngineThread::take(std::size_t lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (!m_lanes[lane].empty()) {
            Job job = std::move(m_lanes[lane].front());
            m_lanes[lane].pop_front();
            return job;
        }
    }
    return {};
}

void EngineThread::runLanesBefore(Lane lane) {
    for (;;) {
        std::unique_lock lock(m_mutex);
        const Job job = take(static_cast<std::size_t>(lane));
        lock.unlock();
        if (!job)
            return;
        job();
    }
}

void EngineThread::useDevice(EngineOptions options) {
    m_options = std::move(options);
    m_engine.reset();
}

std::shared_ptr<Engine> EngineThread::engine() {
    if (!m_engine)
        m_engine = std::make_shared<Engine>(m_options);
    return m_engine;
}

} // namespace pixtally
