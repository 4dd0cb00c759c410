#pragma once

#include "core/image/SampleType.h"
#include "core/io/decode/zarr/ZarrCodecs.h"
#include "core/io/decode/zarr/ZarrStore.h"

namespace pixtally {

// One number for each dimension of an array.
using ZarrIndex = std::vector<std::int64_t>;

// Several chunks in one file, with a table of where each lies.
struct ZarrShards {
    ZarrIndex chunks; // How many a shard has along each dimension.
    std::vector<ZarrCodec> tableCodecs;
    bool isTableBigEndian = false;
    bool isTableFirst = false;
};

// How an array of Zarr 2 or 3 is stored.
struct ZarrArray {
    // Integers of 64 bits are held as float64.
    enum class Wide : std::uint8_t { No, Signed, Unsigned };

    ZarrNode node;
    ZarrIndex shape;
    ZarrIndex chunk;
    ZarrIndex strides; // Within a chunk, in samples.
    QStringList dimensionNames;
    SampleType type = SampleType::UInt8;
    Wide wide = Wide::No;
    bool isBigEndian = false;
    std::optional<double> fill; // For chunks that were never written. Without it they are missing.
    std::vector<ZarrCodec> codecs;
    std::optional<ZarrShards> shards;
    QString keyPrefix;
    QChar separator = u'.';

    std::size_t chunkBytes() const;
};

// Throws for metadata that is damaged, absurd, or of a kind that is not read.
ZarrArray readZarrArray(const ZarrNode& node);

// A number as the metadata spells it, which may be "NaN".
std::optional<double> zarrNumber(const QJsonValue& value);

} // namespace pixtally
