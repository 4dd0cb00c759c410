#include "app/python/HostSignals.h"

#include <dlfcn.h>

#include <string_view>

namespace pixtally::python {
namespace {

// Another thread of the host may have chosen a new handler meanwhile, which stays.
bool isOfDriver(const struct sigaction& action) {
    Dl_info library{};
    if (dladdr(reinterpret_cast<void*>(action.sa_handler), &library) == 0 || library.dli_fname == nullptr)
        return false;
    const std::string_view path = library.dli_fname;
    return path.find("libLLVM") != path.npos || path.find("libpocl") != path.npos;
}

} // namespace

HostSignals::HostSignals() {
    for (int number = 1; number < std::ssize(m_found); ++number)
        sigaction(number, nullptr, &m_found[number]);
}

HostSignals::~HostSignals() {
    for (int number = 1; number < std::ssize(m_found); ++number) {
        struct sigaction now {};
        if (sigaction(number, nullptr, &now) == 0 && now.sa_handler != m_found[number].sa_handler && isOfDriver(now))
            sigaction(number, &m_found[number], nullptr);
    }
}

} // namespace pixtally::python
