#include "core/io/decode/zarr/ZarrChunkReader.h"

#include "core/io/decode/Decoder.h"

#include <QFloat16>
#include <QtEndian>

#include <cstring>
#include <numeric>

namespace pixtally {
namespace {

constexpr std::uint64_t neverWritten = ~std::uint64_t{0};

template <typename Integer>
void widenInPlace(std::span<std::byte> samples) {
    constexpr auto limit = Integer{1} << 53;
    for (std::size_t at = 0; at < samples.size(); at += sizeof(Integer)) {
        const auto stored = qFromUnaligned<Integer>(&samples[at]);
        if (stored > limit || std::cmp_less(stored, -std::int64_t{limit}))
            throw unsupported(zarrFormat, "integers beyond 2^53");
        qToUnaligned(static_cast<double>(stored), &samples[at]);
    }
}

} // namespace

void ZarrChunkReader::open(const ZarrIndex& position) {
    QStringList numbers;
    for (std::size_t d = 0; d < position.size(); ++d)
        numbers.append(QString::number(position[d] / (m_array.shards ? m_array.shards->chunks[d] : 1)));
    const QString name = m_array.keyPrefix + numbers.join(m_array.separator);
    if (name == m_name)
        return;
    m_file = m_store.chunkFile(m_array.node, name);
    m_name = name;
    m_shardTable.clear();
}

std::span<std::byte> ZarrChunkReader::readAndUnpack(Extent extent, std::span<const ZarrCodec> codecs,
                                                    std::size_t bytes) {
    if (!m_file->holds(extent.offset, extent.bytes) || extent.bytes > ZarrUnpacker::mostStoredBytes(bytes))
        throw damaged(zarrFormat, "a chunk of the wrong length");
    m_file->readExactly(extent.offset, m_unpacker.storedBytes(extent.bytes).data(), extent.bytes, zarrFormat);
    return m_unpacker.unpack(codecs, bytes);
}

void ZarrChunkReader::readShardTable() {
    const ZarrShards& shards = *m_array.shards;
    const std::size_t count =
        std::reduce(shards.chunks.begin(), shards.chunks.end(), std::int64_t{1}, std::multiplies());
    const std::uint64_t stored = count * sizeof(Extent) + 4 * shards.tableCodecs.size();
    const std::span<const std::byte> table = readAndUnpack({shards.isTableFirst ? 0 : m_file->size() - stored, stored},
                                                           shards.tableCodecs, count * sizeof(Extent));
    m_shardTable.resize(count);
    if (shards.isTableBigEndian)
        qFromBigEndian<quint64>(table.data(), 2 * std::ssize(m_shardTable), m_shardTable.data());
    else
        qFromLittleEndian<quint64>(table.data(), 2 * std::ssize(m_shardTable), m_shardTable.data());
}

std::optional<ZarrChunkReader::Extent> ZarrChunkReader::locate(const ZarrIndex& position) {
    if (!m_array.shards)
        return Extent{0, m_file->size()};
    if (m_shardTable.empty())
        readShardTable();
    std::int64_t index = 0;
    for (std::size_t d = 0; d < position.size(); ++d)
        index = index * m_array.shards->chunks[d] + position[d] % m_array.shards->chunks[d];
    const Extent extent = m_shardTable[index];
    return extent.offset == neverWritten && extent.bytes == neverWritten ? std::nullopt : std::optional(extent);
}

std::span<std::byte> ZarrChunkReader::filled() {
    if (!m_array.fill)
        throw damaged(zarrFormat, "there is no chunk " + m_name.toStdString() + ", and no fill value");
    const std::span<std::byte> samples = m_unpacker.storedBytes(m_array.chunkBytes());
    visitSampleType(m_array.type, [&]<typename Sample>(Sample) {
        using Converted = std::conditional_t<std::is_same_v<Sample, Half>, qfloat16, Sample>;
        const auto value = static_cast<Converted>(*m_array.fill);
        for (std::size_t at = 0; at < samples.size(); at += sizeof value)
            std::memcpy(&samples[at], &value, sizeof value);
    });
    return samples;
}

void ZarrChunkReader::restore(std::span<std::byte> samples) const {
    const auto width = static_cast<qsizetype>(sampleBytes(m_array.type));
    if (width > 1 && m_array.isBigEndian != (std::endian::native == std::endian::big))
        (width == 2   ? qbswap<2>
         : width == 4 ? qbswap<4>
                      : qbswap<8>)(samples.data(), std::ssize(samples) / width, samples.data());
    if (m_array.wide == ZarrArray::Wide::Signed)
        widenInPlace<std::int64_t>(samples);
    else if (m_array.wide == ZarrArray::Wide::Unsigned)
        widenInPlace<std::uint64_t>(samples);
}

std::span<const std::byte> ZarrChunkReader::read(const ZarrIndex& position) {
    open(position);
    if (!m_file)
        return filled();
    try {
        const std::optional<Extent> extent = locate(position);
        const std::span<std::byte> samples =
            extent ? readAndUnpack(*extent, m_array.codecs, m_array.chunkBytes()) : filled();
        m_store.checkUnchanged(m_file->path());
        if (extent)
            restore(samples);
        return samples;
    } catch (const Error& error) {
        m_store.checkUnchanged(m_file->path()); // A change counts before any other failure.
        throw error.inFile(m_file->path().toStdString());
    }
}

} // namespace pixtally
