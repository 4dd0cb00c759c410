#include "core/compute/KernelCache.h"

#include "core/image/Error.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace pixtally {
namespace {

namespace fs = std::filesystem;

// A build writes about a megabyte.
constexpr std::uintmax_t leastFreeBytes = 8 << 20;

// As PoCL chooses it.
fs::path poclFolder() {
    if (const char* chosen = std::getenv("POCL_CACHE_DIR"))
        return chosen;
    const fs::path user = userCacheFolder();
    return (user.empty() ? "/tmp" : user) / "pocl/kcache";
}

// A folder that does not exist yet is judged by the one in which it would be made.
bool isWritableFolder(const fs::path& folder) {
    std::error_code ignored;
    fs::path existing = fs::absolute(folder, ignored);
    while (existing.has_relative_path() && !fs::exists(fs::symlink_status(existing, ignored)))
        existing = existing.parent_path();
    return fs::is_directory(existing, ignored) && access(existing.c_str(), R_OK | W_OK | X_OK) == 0 &&
           fs::space(existing, ignored).available >= leastFreeBytes;
}

class TemporaryKernelCache {
public:
    TemporaryKernelCache() {
        if (isWritableFolder(poclFolder()))
            return;
        std::error_code ignored;
        const fs::path parent = fs::temp_directory_path(ignored);
        std::string pattern = (parent.empty() ? "/tmp" : parent) / "pixtally-kernels-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr)
            return;
        m_folder = pattern;
        setenv("POCL_CACHE_DIR", m_folder.c_str(), 1);
    }

    ~TemporaryKernelCache() {
        std::error_code ignored;
        if (!m_folder.empty())
            fs::remove_all(m_folder, ignored);
    }

private:
    fs::path m_folder;
};

} // namespace

fs::path userCacheFolder() {
    if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache != '\0')
        return cache;
    const char* home = std::getenv("HOME");
    return home != nullptr ? std::string(home) + "/.cache" : std::string();
}

void prepareKernelCache() {
    static const TemporaryKernelCache cache;
}

void restoreKernelCache() {
    const fs::path folder = poclFolder();
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error && access(folder.c_str(), W_OK) != 0)
        error.assign(errno, std::generic_category());
    if (error)
        throw Error(ErrorCode::CannotWrite, {}, error.message()).inFile(folder);
}

} // namespace pixtally
