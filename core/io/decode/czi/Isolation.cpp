#include "core/io/decode/czi/Isolation.h"

#include <QScopeGuard>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <new>

namespace pixtally {
namespace {

void prepareChild(std::size_t bytes) {
    constexpr std::size_t leastBytesPerSecond = 1 << 20;
    for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGALRM})
        std::signal(crash, SIG_DFL);
    prctl(PR_SET_DUMPABLE, 0);
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    alarm(static_cast<unsigned>(30 + bytes / leastBytesPerSecond));
}

} // namespace

int fillInIsolation(std::span<std::byte> target, const std::function<int(std::span<std::byte>)>& fill) {
    constexpr std::size_t resultBytes = 64; // They keep the samples aligned.
    const std::size_t length = resultBytes + target.size();
    void* shared = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        throw std::bad_alloc();
    const auto unmap = qScopeGuard([&] { munmap(shared, length); });
    int& result = *static_cast<int*>(shared);
    const std::span samples(static_cast<std::byte*>(shared) + resultBytes, target.size());
    const pid_t child = fork();
    if (child < 0)
        throw std::bad_alloc();
    if (child == 0) {
        prepareChild(target.size());
        [&]() noexcept { result = fill(samples); }();
        _exit(0);
    }
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    std::memcpy(target.data(), samples.data(), samples.size());
    return result;
}

} // namespace pixtally
