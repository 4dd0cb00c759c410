#include "app/python/Session.h"

#include "app/cli/RunMessages.h"
#include "core/threads/Background.h"

#include <unistd.h>

namespace pixtally::python {

Session& Session::shared() {
    static auto* const session = new Session;
    return *session;
}

void Session::beginTurn(cli::Audience& audience) {
    if (m_holder == std::this_thread::get_id())
        throw Refusal{tr("Pixtally was called while it was interrupted, as from a signal handler.")};
    do
        reportProgress(audience.shower(), 0);
    while (!m_turn.try_lock_for(pollingInterval));
    m_holder = std::this_thread::get_id();
    m_audience = &audience;
}

void Session::endTurn() {
    m_signals.reset();
    m_holder = std::thread::id();
    m_turn.unlock();
}

Engine& Session::engine(const std::string& device) {
    // A driver's threads do not come along into the child, which would wait for them for ever.
    if (m_processOfEngines.value_or(getpid()) != getpid()) {
        throw Refusal{tr("This process was forked from one that had measured already, and OpenCL does not survive a "
                         "fork. Start it with multiprocessing.get_context(\"spawn\"), or use threads.")};
    }
    m_processOfEngines = getpid();
    m_signals.emplace();
    const auto tellFallback = [this](const Error& cause, const DeviceInfo& replacement) {
        m_audience->tell(cli::fallbackNotice(cause, replacement));
    };
    return m_engines.try_emplace(device, EngineOptions{device, tellFallback}).first->second;
}

void Session::beforeFork() {
    if (m_holder == std::this_thread::get_id())
        return;
    m_turn.lock();
    endBackgroundThreads();
}

void Session::afterFork() {
    if (m_holder != std::this_thread::get_id())
        m_turn.unlock();
}

void Session::close() {
    m_closer = std::this_thread::get_id();
    if (m_holder != std::this_thread::get_id())
        const std::lock_guard lock(m_turn);
}

bool Session::isClosedToThisThread() const {
    const std::thread::id closer = m_closer;
    return closer != std::thread::id() && closer != std::this_thread::get_id();
}

} // namespace pixtally::python
