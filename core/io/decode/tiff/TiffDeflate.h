#pragma once

#include "core/io/decode/SourceFile.h"

#include <libdeflate.h>
#include <zlib.h>

#include <memory>
#include <span>
#include <vector>

namespace pixtally {

// libtiff stops inflating when it has enough bytes and never reaches the checksum, so a corrupt block that has grown
// passes as good. These read every block to its end, and throw for damage.

// A block piece by piece, in constant memory.
class DeflateStream {
public:
    DeflateStream(SourceFile& file, std::uint64_t offset, std::uint64_t storedBytes);
    DeflateStream(const DeflateStream&) = delete;
    DeflateStream& operator=(const DeflateStream&) = delete;
    ~DeflateStream() { inflateEnd(&m_stream); }

    void read(std::span<std::uint8_t> target);
    // Returns how many bytes were left.
    std::uint64_t finish();

private:
    std::size_t readSome(std::span<std::uint8_t> target);

    SourceFile& m_file;
    std::uint64_t m_offset;
    std::uint64_t m_end;
    std::vector<std::uint8_t> m_stored;
    z_stream m_stream{};
    bool m_ended = false;
};

// Whole blocks, about twice as fast. Each thread needs its own.
class DeflateDecoder {
public:
    // Returns how many bytes the block holds beyond those that fill the target.
    std::uint64_t decode(SourceFile& file, std::uint64_t offset, std::size_t storedBytes,
                         std::span<std::uint8_t> target);

private:
    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> m_state{nullptr,
                                                                                         libdeflate_free_decompressor};
    std::vector<std::uint8_t> m_stored;
};

} // namespace pixtally
