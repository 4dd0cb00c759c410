#include "core/io/decode/tiff/TiffLzw.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/tiff/TiffHandle.h"

#include <QtEndian>

#include <array>
#include <cstring>
#include <numeric>

namespace pixtally {
namespace {

constexpr std::uint32_t literalCount = 256;
constexpr std::uint32_t clearCode = 256;
constexpr std::uint32_t endCode = 257;
constexpr std::uint32_t tableSize = 4096;
// Short strings are copied at this fixed length, so both buffers have that much to spare.
constexpr std::uint32_t slack = 16;
constexpr std::size_t largestBlock = std::size_t{1} << 28;

struct String {
    std::uint32_t start;
    std::uint32_t length;
};

enum class Outcome : std::uint8_t { Whole, Overlong, Broken };

Outcome expand(const std::uint8_t* stored, std::size_t storedBits, std::uint8_t* text, std::uint32_t textEnd) {
    std::array<String, tableSize> table;
    for (std::uint32_t i = 0; i < literalCount; ++i)
        table[i] = {i, 1};
    std::uint32_t at = literalCount;
    // The newest entry lacks its last byte until the next string is written. After a clear code there is none.
    std::uint32_t newest = endCode;
    std::uint32_t width = 9;
    std::size_t bit = 0;
    const auto peek = [&] { return qFromBigEndian<std::uint32_t>(stored + bit / 8) << bit % 8 >> (32 - width); };
    while (at < textEnd) {
        if (bit + width > storedBits)
            return Outcome::Broken;
        const std::uint32_t code = peek();
        bit += width;
        // One test for all the rare codes keeps the usual path short.
        if (code >= newest || code - clearCode < 2) [[unlikely]] {
            if (code == clearCode) {
                newest = endCode;
                width = 9;
                continue;
            }
            if (code == endCode || code > newest)
                return Outcome::Broken;
        }
        const auto [start, length] = table[code];
        if (length <= slack && code != newest) [[likely]] {
            std::memmove(text + at, text + start, slack);
        } else if (length <= textEnd - at) {
            std::memcpy(text + at, text + start, length - 1);
            text[at + length - 1] = text[start + length - 1];
        } else {
            return Outcome::Broken;
        }
        if (newest + 1 < tableSize) [[likely]]
            table[++newest] = {at, length + 1};
        at += length;
        // TIFF widens its codes one entry early.
        if (newest + 1 == 1U << width) [[unlikely]] {
            // As a branch of its own, this does not hold up the reading of the next code.
            if (width < 12)
                ++width;
        }
    }
    // Some encoders leave out the end code or give it the wrong width.
    const bool ends = storedBits - bit < 32 || peek() == endCode || peek() == clearCode;
    return at == textEnd && ends ? Outcome::Whole : Outcome::Overlong;
}

} // namespace

std::span<std::uint8_t> LzwDecoder::decode(SourceFile& file, std::uint64_t offset, std::size_t storedBytes,
                                           std::size_t decodedBytes, bool mayBePadded) {
    if (storedBytes > largestBlock || decodedBytes > largestBlock)
        return {};
    m_stored.resize(storedBytes + slack);
    // Codes packed from the highest bit start with a clear code, 0x80 0x00; those of the 1980s do not.
    if (file.read(offset, m_stored.data(), storedBytes) != storedBytes || m_stored.front() != 0x80)
        return {};
    m_decoded.resize(literalCount + decodedBytes + slack);
    std::iota(m_decoded.begin(), m_decoded.begin() + literalCount, 0);
    const auto end = static_cast<std::uint32_t>(literalCount + decodedBytes);
    const Outcome outcome = expand(m_stored.data(), 8 * storedBytes, m_decoded.data(), end);
    if (outcome == Outcome::Overlong && !mayBePadded)
        throw damaged(tiffFormat, "an LZW block is too long");
    return std::span(m_decoded).subspan(literalCount, outcome == Outcome::Broken ? 0 : decodedBytes);
}

} // namespace pixtally
