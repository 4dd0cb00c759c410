#include "app/python/Gil.h"

#include <cxxabi.h>
#include <unistd.h>

namespace pixtally::python {
namespace {

void sleepingIfEnded(const std::function<void()>& work) {
    try {
        work();
    } catch (const abi::__forced_unwind&) {
        for (;;)
            pause();
    }
}

} // namespace

WithoutGil::~WithoutGil() {
    sleepingIfEnded([this] { PyEval_RestoreThread(m_thread); });
}

void WithoutGil::meanwhile(const std::function<void()>& work) {
    try {
        sleepingIfEnded([&] {
            PyEval_RestoreThread(m_thread);
            work();
        });
    } catch (...) {
        PyEval_SaveThread();
        throw;
    }
    PyEval_SaveThread();
}

} // namespace pixtally::python
