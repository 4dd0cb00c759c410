#include "core/image/HugePages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pixtally {

void preferHugePages([[maybe_unused]] std::span<std::byte> memory) {
#ifdef __linux__
    void* start = memory.data();
    if (std::size_t bytes = memory.size(); bytes >= (8U << 20) && std::align(4096, 1, start, bytes) != nullptr)
        madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace pixtally
