#include "core/jobs/FileWriters.h"

#include "core/io/decode/FileNames.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

namespace pixtally {
namespace {

bool mayHaveRemoteWriters(int descriptor) {
    constexpr std::uint32_t lustre = 0x0bd00bd0;
    constexpr std::uint32_t gpfs = 0x47504653;
    constexpr std::array<std::uint32_t, 8> shared{
        NFS_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC, CEPH_SUPER_MAGIC,
        FUSE_SUPER_MAGIC, V9FS_MAGIC,       lustre,           gpfs};
    struct statfs system {};
    return ::fstatfs(descriptor, &system) != 0 ||
           std::ranges::count(shared, static_cast<std::uint32_t>(system.f_type)) > 0;
}

} // namespace

// Linux grants a lease for reading only while no one can write. Closing the file ends it.
FileWriters writersOf(const QString& path) {
    const int descriptor = ::open(nativePath(path).c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return FileWriters::Unknown;
    const auto closing = qScopeGuard([descriptor] { ::close(descriptor); });
    // A writer who comes in that moment is announced by a signal, and the usual one would end the program.
    if (mayHaveRemoteWriters(descriptor) || ::fcntl(descriptor, F_SETSIG, SIGURG) != 0)
        return FileWriters::Unknown;
    if (::fcntl(descriptor, F_SETLEASE, F_RDLCK) == 0)
        return FileWriters::None;
    return errno == EAGAIN ? FileWriters::Some : FileWriters::Unknown;
}

} // namespace pixtally
