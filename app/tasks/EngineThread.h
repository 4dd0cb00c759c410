#pragma once

#include "core/compute/Engine.h"

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace pixtally {

// Earlier lanes go first, and may run inside a pause of a later one. Within a lane, jobs keep their order.
enum class Lane : std::uint8_t { Live, Quick, Preview, WholePass, Long };

// The one thread that owns OpenCL.
class EngineThread {
public:
    // Must not throw.
    using Job = std::function<void()>;

    EngineThread();
    ~EngineThread() { stop(); }

    // Runs the jobs that are left, and ends the thread.
    void stop();
    void post(Lane lane, Job job);

    // These three are for jobs, on the engine's thread.
    void useDevice(EngineOptions options);
    // Made on first use. A paused job keeps the engine that it started with.
    std::shared_ptr<Engine> engine();
    void runLanesBefore(Lane lane);

private:
    static constexpr std::size_t laneCount = 5;

    Job take(std::size_t lanes);

    EngineOptions m_options;
    std::shared_ptr<Engine> m_engine;

    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::array<std::deque<Job>, laneCount> m_lanes;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace pixtally
