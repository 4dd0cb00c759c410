#pragma once

#include "core/compute/Device.h"
#include "core/compute/OpenCl.h"

namespace pixtally {

// Pinned memory of the host, which a device with memory of its own reads and writes several times as fast as other
// memory, and without a wait. Throws cl::Error.
class Staging {
public:
    Staging(cl::Context context, cl::CommandQueue commands)
        : m_context(std::move(context)), m_commands(std::move(commands)) {}

    // Where the device is to read these bytes from: a pinned copy, or they themselves if there is no room for one.
    const std::byte* source(std::span<const std::byte> bytes);
    // Likewise, where it is to put what deliver() then moves into the bytes.
    std::byte* target(std::span<std::byte> bytes);
    // Once the queue has finished, one of these two makes room again.
    void deliver();
    void discard() noexcept;

    // From this size on, writeMuch() is worth its threads.
    static constexpr std::size_t muchBytes = 16 << 20;
    // Several threads fill a ring of pinned pieces while the device empties it. All is queued on return.
    void writeMuch(const cl::Buffer& buffer, std::span<const Transfer> transfers);

private:
    using Pinned = std::shared_ptr<std::byte>;

    Pinned pin(std::size_t bytes) const;
    std::byte* takeSmall(std::size_t bytes);

    cl::Context m_context;
    cl::CommandQueue m_commands; // It outlives the pinned memory, which it unmaps.
    Pinned m_small;
    std::size_t m_smallUsed = 0;
    std::vector<std::pair<const std::byte*, std::span<std::byte>>> m_reads;
    Pinned m_ring;
    cl::Event m_lastOfRing; // The latest copy from it to the device.
};

} // namespace pixtally
