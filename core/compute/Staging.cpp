#include "core/compute/Staging.h"

#include <atomic>
#include <deque>
#include <thread>
#include <utility>

namespace pixtally {
namespace {

constexpr std::size_t smallBytes = 2 << 20;
constexpr std::size_t pieceBytes = 2 << 20;
constexpr std::size_t ringPieces = 24;
constexpr unsigned mostCopiers = 12;

// Each piece is one stretch of the buffer.
std::vector<std::vector<Transfer>> inPieces(std::span<const Transfer> transfers) {
    std::vector<std::vector<Transfer>> pieces;
    std::size_t room = 0;
    std::size_t end = 0;
    for (Transfer rest : transfers) {
        while (!rest.bytes.empty()) {
            if (room == 0 || rest.offset != end) {
                pieces.emplace_back();
                room = pieceBytes;
            }
            const std::size_t bytes = std::min(room, rest.bytes.size());
            pieces.back().push_back({rest.offset, rest.bytes.first(bytes)});
            room -= bytes;
            end = rest.offset + bytes;
            rest = {end, rest.bytes.subspan(bytes)};
        }
    }
    return pieces;
}

// Copies pieces into the ring on threads of its own, each as soon as its place is free.
class RingFiller {
public:
    RingFiller(const std::vector<std::vector<Transfer>>& pieces, std::byte* ring)
        : m_pieces(pieces), m_ring(ring), m_isFilled(pieces.size()) {
        const std::size_t threads = std::clamp(std::thread::hardware_concurrency(), 2U, mostCopiers + 1) - 1;
        m_threads.reserve(threads);
        while (m_threads.size() < std::min(threads, pieces.size()))
            m_threads.emplace_back([this](const std::stop_token& stop) { fill(stop); });
    }

    bool isFilled(std::size_t piece) const { return m_isFilled[piece]; }
    // The pieces before this one may be written.
    void allow(std::size_t end) { m_allowed = end; }
    std::byte* placeOf(std::size_t piece) const { return m_ring + piece % ringPieces * pieceBytes; }

private:
    // The waits last microseconds, far less than it takes to wake a thread.
    void fill(const std::stop_token& stop) {
        for (std::size_t piece = m_next++; piece < m_pieces.size(); piece = m_next++) {
            while (piece >= m_allowed) {
                if (stop.stop_requested())
                    return;
                std::this_thread::yield();
            }
            std::byte* end = placeOf(piece);
            for (const Transfer& part : m_pieces[piece])
                end = std::copy_n(part.bytes.data(), part.bytes.size(), end);
            m_isFilled[piece] = true;
        }
    }

    const std::vector<std::vector<Transfer>>& m_pieces;
    std::byte* m_ring;
    std::vector<std::atomic<bool>> m_isFilled;
    std::atomic<std::size_t> m_next = 0;
    std::atomic<std::size_t> m_allowed = 0;
    std::vector<std::jthread> m_threads; // Last, as they use the rest.
};

} // namespace

Staging::Pinned Staging::pin(std::size_t bytes) const {
    const auto buffer = std::make_shared<const cl::Buffer>(m_context, CL_MEM_ALLOC_HOST_PTR, bytes);
    void* start = m_commands.enqueueMapBuffer(*buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    return {static_cast<std::byte*>(start), [buffer, commands = m_commands()](std::byte* mapped) {
                clEnqueueUnmapMemObject(commands, buffer->get(), mapped, 0, nullptr, nullptr);
                clFinish(commands);
            }};
}

std::byte* Staging::takeSmall(std::size_t bytes) {
    constexpr std::size_t alignment = 256;
    if (bytes > smallBytes - m_smallUsed)
        return nullptr;
    if (!m_small)
        m_small = pin(smallBytes);
    return m_small.get() + std::exchange(m_smallUsed, (m_smallUsed + bytes + alignment - 1) / alignment * alignment);
}

const std::byte* Staging::source(std::span<const std::byte> bytes) {
    std::byte* pinned = takeSmall(bytes.size());
    if (pinned == nullptr)
        return bytes.data();
    std::ranges::copy(bytes, pinned);
    return pinned;
}

std::byte* Staging::target(std::span<std::byte> bytes) {
    std::byte* pinned = takeSmall(bytes.size());
    if (pinned == nullptr)
        return bytes.data();
    m_reads.emplace_back(pinned, bytes);
    return pinned;
}

void Staging::deliver() {
    for (const auto& [pinned, bytes] : m_reads)
        std::copy_n(pinned, bytes.size(), bytes.data());
    discard();
}

void Staging::discard() noexcept {
    m_reads.clear();
    m_smallUsed = 0;
}

void Staging::writeMuch(const cl::Buffer& buffer, std::span<const Transfer> transfers) {
    if (!m_ring)
        m_ring = pin(ringPieces * pieceBytes);
    const std::vector<std::vector<Transfer>> pieces = inPieces(transfers);
    RingFiller filler(pieces, m_ring.get());
    if (m_lastOfRing() != nullptr) // Until then the filler is allowed nothing.
        m_lastOfRing.wait();
    // Only this thread calls the driver, whose locks would hold the others up.
    std::deque<cl::Event> underWay;
    for (std::size_t sent = 0; sent < pieces.size();) {
        filler.allow(sent - underWay.size() + ringPieces);
        if (filler.isFilled(sent)) {
            const Transfer& last = pieces[sent].back();
            const std::size_t offset = pieces[sent].front().offset;
            m_commands.enqueueWriteBuffer(buffer, CL_FALSE, offset, last.offset + last.bytes.size() - offset,
                                          filler.placeOf(sent), nullptr, &m_lastOfRing);
            m_commands.flush();
            underWay.push_back(m_lastOfRing);
            ++sent;
        } else if (underWay.size() > ringPieces / 4) {
            underWay.front().wait();
            underWay.pop_front();
        } else {
            std::this_thread::yield();
        }
    }
}

} // namespace pixtally
