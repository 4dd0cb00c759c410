#pragma once

#include "core/compute/Engine.h"
#include "core/compute/Programs.h"

#include <set>
#include <variant>

namespace cl {
class Buffer;
}

namespace pixtally {

struct Buffer {
    std::shared_ptr<cl::Buffer> handle;
    std::size_t bytes = 0;
};

// Bytes of the host, and where they go in a buffer.
struct Transfer {
    std::size_t offset;
    std::span<const std::byte> bytes;
};

using KernelArgument = std::variant<Buffer, std::uint32_t, std::uint64_t>;

// One in-order queue and the programs built for it. Commands run in the background until finish(), and the host memory
// that they name must stay until then. A failure is ErrorCode::DeviceFailed, or std::bad_alloc for the host's memory.
class Device {
public:
    // Called before each of the engine's kernels is launched for the first time. It may use the device, and throw.
    using KernelCheck = std::function<void(Device& device, const KernelProgram& program, std::string_view kernel)>;

    Device(const DeviceInfo& info, const DeviceOverrides& overrides, EngineTimings& timings, KernelCheck check);
    ~Device();

    const DeviceInfo& info() const { return m_info; }
    std::string codeOf(const KernelProgram& program) const;
    const DeviceLimits& limits() const { return m_limits; }
    EngineTimings& timings() { return m_timings; }

    Buffer allocate(std::size_t bytes);
    // A read-only buffer of these bytes: the memory itself where the device shares it, else a copy.
    Buffer adopt(std::span<const std::byte> bytes);
    // Grows a buffer that is used again and again. Returns whether it had to, which loses its content.
    bool reserve(Buffer& buffer, std::size_t bytes);

    void write(const Buffer& buffer, std::span<const Transfer> transfers);
    void write(const Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) {
        write(buffer, std::array{Transfer{offset, bytes}});
    }
    // The bytes are there after finish().
    void read(const Buffer& buffer, std::size_t offset, std::span<std::byte> bytes);
    void clear(const Buffer& buffer, std::size_t bytes);
    void launch(const KernelProgram& program, const char* kernel, std::size_t groups,
                const std::vector<KernelArgument>& arguments);
    // For a kernel that is not one of the engine's.
    void launchCode(const std::string& code, const std::string& options, const char* kernel, std::size_t groups,
                    std::size_t groupSize, const std::vector<KernelArgument>& arguments);
    void finish();
    // Leaves the work out of the timings and of the count towards DeviceOverrides::failAtLaunch.
    void runUncounted(const std::function<void()>& work);
    // Waits like finish(), after a failure, so that host memory may be freed.
    void drain() noexcept;

    // Puts the items at the start of a reusable buffer.
    template <typename T>
    const Buffer& send(Buffer& buffer, const std::vector<T>& items) {
        reserve(buffer, items.size() * sizeof(T));
        write(buffer, 0, std::as_bytes(std::span(items)));
        return buffer;
    }

    // The same, and keeps them until finish().
    template <typename T>
    const Buffer& send(Buffer& buffer, std::vector<T>&& items) {
        const auto kept = std::make_shared<const std::vector<T>>(std::move(items));
        keep(kept);
        return send(buffer, *kept);
    }

    void keep(std::shared_ptr<const void> memory) { m_kept.push_back(std::move(memory)); }

private:
    struct Queue;

    template <typename Action>
    auto checked(Action action);

    DeviceInfo m_info;
    DeviceLimits m_limits;
    std::optional<int> m_launchesUntilFailure;
    std::optional<std::pair<std::string, std::string>> m_plantedFault;
    KernelCheck m_check;
    std::set<std::pair<KernelProgram, std::string>> m_checked;
    EngineTimings& m_timings;
    std::vector<std::shared_ptr<const void>> m_kept;
    std::unique_ptr<Queue> m_queue;
};

} // namespace pixtally
