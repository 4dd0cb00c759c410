#include "core/io/decode/zarr/ZarrCodecs.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Unpacking.h"
#include "core/io/decode/zarr/ZarrStore.h"

#include <QtEndian>

#include <blosc.h>

#include <array>

namespace pixtally {
namespace {

using Stored = std::span<const std::byte>;

std::uint32_t crc32c(Stored bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            remainders[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                remainders[byte] = remainders[byte] >> 1 ^ (remainders[byte] & 1) * 0x82f63b78U;
        }
        return remainders;
    }();
    std::uint32_t sum = ~0U;
    for (const std::byte byte : bytes)
        sum = sum >> 8 ^ table[(sum ^ std::to_integer<std::uint32_t>(byte)) & 0xff];
    return ~sum;
}

// Each of these returns how many bytes come out.

std::size_t withoutChecksum(Stored stored) {
    if (stored.size() < 4 ||
        crc32c(stored.first(stored.size() - 4)) != qFromLittleEndian<quint32>(stored.last(4).data()))
        throw damaged(zarrFormat, "wrong checksum");
    return stored.size() - 4;
}

std::size_t unpackBlosc(Stored stored, std::span<std::byte> target) {
    std::size_t bytes = 0;
    if (blosc_cbuffer_validate(stored.data(), stored.size(), &bytes) != 0 || bytes > target.size() ||
        blosc_decompress_ctx(stored.data(), target.data(), bytes, 1) != static_cast<int>(bytes))
        throw damaged(zarrFormat, "blosc");
    return bytes;
}

std::span<std::byte> grown(std::vector<std::byte>& buffer, std::size_t count) {
    buffer.resize(std::max(buffer.size(), count));
    return std::span(buffer).first(count);
}

} // namespace

ZarrCodec zarrCodecNamed(const QString& name) {
    static const QStringList names{"blosc", "zstd", "zlib", "gzip", "crc32c"};
    const qsizetype index = names.indexOf(QString(name).remove("numcodecs."));
    if (index < 0)
        throw unsupported(zarrFormat, "codec " + name.toStdString());
    return static_cast<ZarrCodec>(index);
}

std::span<std::byte> ZarrUnpacker::storedBytes(std::size_t count) {
    m_count = count;
    return grown(m_current, count);
}

std::span<std::byte> ZarrUnpacker::unpack(std::span<const ZarrCodec> codecs, std::size_t bytes) {
    for (std::size_t left = codecs.size(); left > 0; --left) {
        const ZarrCodec codec = codecs[left - 1];
        const Stored stored = std::span(m_current).first(m_count);
        if (codec == ZarrCodec::Crc32c) {
            m_count = withoutChecksum(stored);
            continue;
        }
        const std::span<std::byte> target = grown(m_next, left == 1 ? bytes : mostStoredBytes(bytes));
        const DeflateWrapping wrapping = codec == ZarrCodec::Gzip ? DeflateWrapping::Gzip : DeflateWrapping::Zlib;
        m_count = codec == ZarrCodec::Blosc  ? unpackBlosc(stored, target)
                  : codec == ZarrCodec::Zstd ? unpackZstd(stored, target, zarrFormat)
                                             : unpackDeflate(wrapping, stored, target, zarrFormat);
        m_current.swap(m_next);
    }
    if (m_count != bytes)
        throw damaged(zarrFormat, "a chunk of " + std::to_string(m_count) + " bytes, not " + std::to_string(bytes));
    return std::span(m_current).first(bytes);
}

} // namespace pixtally
