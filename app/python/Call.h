#pragma once

#include "app/cli/Plan.h"
#include "app/python/Buffers.h"
#include "app/python/Gil.h"
#include "app/python/Session.h"

namespace pixtally::python {

// One call from Python. It is made and destroyed with the GIL held.
class Call : public cli::Audience {
public:
    // The words are those of a command line, without the program's name.
    Call(const std::vector<std::string>& words, const py::list& loans);

    // Plans as the command does, and runs the work in this thread's turn and without the GIL. Throws what a signal
    // handler raises, and ValueError for wrong usage. Other failures become messages.
    void run(const std::function<cli::ExitStatus(const cli::Plan&)>& work);
    // From within the work: gives up the turn, and runs Python.
    void callBack(const std::function<void()>& python);
    // The exit status, the messages, the notices' causes and texts, and the value.
    py::tuple outcome(const py::object& value) const;

    void tell(const QString& message) override { m_messages.push_back(message.toStdString()); }
    void tell(const Notice& notice) override;
    Progress shower() override;

private:
    void beginTurn();
    void endTurn();
    bool goesOn();

    QStringList m_words{"pixtally"};
    BorrowedArrays m_arrays;
    std::optional<WithoutGil> m_withoutGil;
    bool m_hasTurn = false;
    QElapsedTimer m_sinceSignals;
    std::exception_ptr m_raised; // By a signal handler.
    cli::ExitStatus m_status = cli::Failed;
    std::vector<std::string> m_messages;
    std::vector<std::pair<std::string, std::string>> m_notices;
};

} // namespace pixtally::python
