#pragma once

#include "app/python/Pybind.h"

#include <functional>

namespace pixtally::python {

// Lets other Python threads run for as long as it exists. A daemon thread that asks for the GIL while the interpreter
// ends sleeps for ever. Python would unwind it instead, through destructors that need the GIL.
class WithoutGil {
public:
    WithoutGil() : m_thread(PyEval_SaveThread()) {}
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil();

    // Runs the work with the GIL held.
    void meanwhile(const std::function<void()>& work);

private:
    PyThreadState* m_thread;
};

} // namespace pixtally::python
