#pragma once

#include <array>
#include <csignal>

namespace pixtally::python {

// PoCL, and the LLVM with which it builds kernels, put their own handlers in place of those of the process. When this
// is destroyed, it puts those back that it found.
class HostSignals {
public:
    HostSignals();
    HostSignals(const HostSignals&) = delete;
    HostSignals& operator=(const HostSignals&) = delete;
    ~HostSignals();

private:
    std::array<struct sigaction, SIGSYS + 1> m_found{};
};

} // namespace pixtally::python
