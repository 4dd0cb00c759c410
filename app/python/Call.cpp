#include "app/python/Call.h"

#include "app/text/ErrorText.h"
#include "core/io/decode/FileNames.h"

#include <QScopeGuard>

namespace pixtally::python {
namespace {

// Looking for signals takes the GIL, for which a busy thread can make this one wait 5 ms.
constexpr qint64 signalIntervalMs = 50;

} // namespace

Call::Call(const std::vector<std::string>& words, const py::list& loans) : m_arrays(loans) {
    for (const std::string& word : words)
        m_words.append(fileNameFromBytes(word));
    m_sinceSignals.start();
}

void Call::beginTurn() {
    Session::shared().beginTurn(*this);
    m_hasTurn = true;
    LentArrays::offer(&m_arrays.lent());
    reportProgress(shower(), 0); // The session may have closed meanwhile.
}

void Call::endTurn() {
    if (!std::exchange(m_hasTurn, false))
        return;
    LentArrays::offer(nullptr);
    Session::shared().endTurn();
}

void Call::run(const std::function<cli::ExitStatus(const cli::Plan&)>& work) {
    try {
        m_withoutGil.emplace();
        const auto leave = qScopeGuard([this] {
            endTurn();
            m_withoutGil.reset();
        });
        beginTurn();
        m_status = work(cli::Planner::plan(cli::Arguments(m_words), shower()));
    } catch (const cli::UsageError& error) {
        throw py::value_error(error.message().toStdString());
    } catch (const Refusal& refusal) {
        tell(refusal.message);
    } catch (const Error& error) {
        tell(errorText(error));
    } catch (const std::bad_alloc&) {
        tell(errorText(Error(ErrorCode::OutOfMemory)));
    }
    if (m_raised)
        std::rethrow_exception(m_raised);
    if (Session::shared().isClosedToThisThread()) {
        PyErr_SetNone(PyExc_SystemExit); // It ends a thread without a word.
        throw py::error_already_set();
    }
}

void Call::callBack(const std::function<void()>& python) {
    endTurn();
    m_withoutGil->meanwhile(python);
    beginTurn();
}

bool Call::goesOn() {
    if (!m_raised && m_sinceSignals.hasExpired(signalIntervalMs)) {
        m_withoutGil->meanwhile([this] {
            if (PyErr_CheckSignals() != 0)
                m_raised = std::make_exception_ptr(py::error_already_set());
        });
        m_sinceSignals.restart();
    }
    return !m_raised && !Session::shared().isClosedToThisThread();
}

Progress Call::shower() {
    return [this](double) { return goesOn(); };
}

void Call::tell(const Notice& notice) {
    m_notices.emplace_back(notice.cause, cli::noticeMessage(notice).toStdString());
}

py::tuple Call::outcome(const py::object& value) const {
    return py::make_tuple(static_cast<int>(m_status), m_messages, m_notices, value);
}

} // namespace pixtally::python
