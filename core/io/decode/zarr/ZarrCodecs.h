#pragma once

#include <QString>

#include <cstdint>
#include <span>
#include <vector>

namespace pixtally {

// A step from bytes to bytes.
enum class ZarrCodec : std::uint8_t { Blosc, Zstd, Zlib, Gzip, Crc32c };

// Throws for one that is not read.
ZarrCodec zarrCodecNamed(const QString& name);

// Undoes codecs. It keeps its buffers, so each thread needs its own.
class ZarrUnpacker {
public:
    // For the stored bytes, until unpack() is called.
    std::span<std::byte> storedBytes(std::size_t count);
    // The codecs are in the order in which they were applied. Throws unless that many bytes come out.
    std::span<std::byte> unpack(std::span<const ZarrCodec> codecs, std::size_t bytes);

    // No codec makes more than this of so many bytes.
    static std::uint64_t mostStoredBytes(std::uint64_t bytes) { return bytes + bytes / 8 + 4096; }

private:
    std::vector<std::byte> m_current;
    std::vector<std::byte> m_next;
    std::size_t m_count = 0; // Of m_current's bytes, which never shrinks.
};

} // namespace pixtally
