#pragma once

#include "app/cli/Console.h"
#include "app/python/HostSignals.h"
#include "core/compute/Engine.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace pixtally::python {

// A call that cannot be served, for a reason that is no fault of a file or of its arguments.
struct Refusal {
    QString message;
};

// What outlives a call: the engines, and whose turn it is to use them. Whoever waits here must not hold the GIL.
class Session {
    Q_DECLARE_TR_FUNCTIONS(Session)

public:
    // Never destroyed, as drivers may be unloaded before static objects are.
    static Session& shared();

    // Waits until no other thread has its turn; the audience's progress may cancel that. Throws Refusal if this thread
    // has it already, as when a signal handler calls.
    void beginTurn(cli::Audience& audience);
    void endTurn();
    // During a turn. Throws Refusal in a process that was forked after OpenCL had started.
    Engine& engine(const std::string& device);

    // Between these two, no call runs and no background thread exists.
    void beforeFork();
    void afterFork();

    // Ends the call that another thread is in, and from then on serves only this thread.
    void close();
    bool isClosedToThisThread() const;

private:
    std::timed_mutex m_turn;
    std::atomic<std::thread::id> m_holder;
    std::atomic<std::thread::id> m_closer;
    cli::Audience* m_audience = nullptr;
    std::optional<HostSignals> m_signals;    // During a turn that uses an engine.
    std::map<std::string, Engine> m_engines; // By the choice of device.
    std::optional<pid_t> m_processOfEngines;
};

} // namespace pixtally::python
