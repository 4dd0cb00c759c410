#include "core/io/decode/tiff/TiffDeflate.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/tiff/TiffHandle.h"

#include <array>

namespace pixtally {

DeflateStream::DeflateStream(SourceFile& file, std::uint64_t offset, std::uint64_t storedBytes)
    : m_file(file), m_offset(offset), m_end(offset + storedBytes), m_stored(std::size_t{1} << 16) {
    if (inflateInit(&m_stream) != Z_OK)
        throw std::bad_alloc();
}

// Nothing only at the end.
std::size_t DeflateStream::readSome(std::span<std::uint8_t> target) {
    const auto room = static_cast<uInt>(std::min<std::size_t>(target.size(), 1 << 30));
    m_stream.next_out = target.data();
    m_stream.avail_out = room;
    while (!m_ended && m_stream.avail_out > 0) {
        if (m_stream.avail_in == 0) {
            m_stream.next_in = m_stored.data();
            m_stream.avail_in = static_cast<uInt>(
                m_file.read(m_offset, m_stored.data(), std::min<std::uint64_t>(m_stored.size(), m_end - m_offset)));
            m_offset += m_stream.avail_in;
        }
        const int result = inflate(&m_stream, Z_NO_FLUSH);
        m_ended = result == Z_STREAM_END;
        if (!m_ended && result != Z_OK)
            throw damaged(tiffFormat, m_stream.msg ? m_stream.msg : "");
    }
    return room - m_stream.avail_out;
}

void DeflateStream::read(std::span<std::uint8_t> target) {
    while (!target.empty()) {
        if (m_ended)
            throw damaged(tiffFormat, "a deflate block is too short");
        target = target.subspan(readSome(target));
    }
}

std::uint64_t DeflateStream::finish() {
    std::array<std::uint8_t, 4096> padding;
    std::uint64_t left = 0;
    while (!m_ended)
        left += readSome(padding);
    return left;
}

std::uint64_t DeflateDecoder::decode(SourceFile& file, std::uint64_t offset, std::size_t storedBytes,
                                     std::span<std::uint8_t> target) {
    if (!m_state)
        m_state.reset(libdeflate_alloc_decompressor());
    if (m_state && storedBytes <= 2 * target.size() + 64) {
        m_stored.resize(storedBytes);
        file.readExactly(offset, m_stored.data(), storedBytes, tiffFormat);
        if (libdeflate_zlib_decompress(m_state.get(), m_stored.data(), storedBytes, target.data(), target.size(),
                                       nullptr) == LIBDEFLATE_SUCCESS)
            return 0;
    }
    // Padded or damaged.
    DeflateStream stream(file, offset, storedBytes);
    stream.read(target);
    return stream.finish();
}

} // namespace pixtally
