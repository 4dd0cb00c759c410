#pragma once

#include "core/io/decode/Decoder.h"
#include "core/io/decode/SourceFile.h"

#include <array>

namespace pixtally {

// Walks through a file byte by byte.
class ByteReader {
public:
    static constexpr int end = -1;

    // format names the file's format in errors.
    ByteReader(SourceFile& file, std::uint64_t offset, const char* format)
        : m_file(file), m_format(format), m_offset(offset) {}

    std::uint64_t position() const { return m_offset + m_next; }

    int peek() {
        if (m_next == m_count) {
            m_offset += m_count;
            m_next = 0;
            m_count = m_file.read(m_offset, m_buffer.data(), m_buffer.size());
        }
        return m_next < m_count ? m_buffer[m_next] : end;
    }

    // Throws at the end, as the file is then cut short.
    std::uint8_t take() {
        if (peek() == end)
            throw damaged(m_format);
        return m_buffer[m_next++];
    }

private:
    SourceFile& m_file;
    const char* m_format;
    std::uint64_t m_offset; // Of the buffer.
    std::size_t m_next = 0;
    std::size_t m_count = 0;
    std::array<std::uint8_t, 4096> m_buffer{};
};

} // namespace pixtally
