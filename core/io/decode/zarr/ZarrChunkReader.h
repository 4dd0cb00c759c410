#pragma once

#include "core/io/decode/zarr/ZarrArray.h"

namespace pixtally {

// Reads whole chunks of an array, for one thread at a time. The store and the array must outlive it.
class ZarrChunkReader {
public:
    ZarrChunkReader(const ZarrStore& store, const ZarrArray& array) : m_store(store), m_array(array) {}

    // The samples in the array's type, until the next call; those of a chunk that was never written are the fill value.
    // The position counts chunks. Errors name the chunk's file.
    std::span<const std::byte> read(const ZarrIndex& position);

private:
    struct Extent {
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;
    };

    void open(const ZarrIndex& position);
    std::span<std::byte> readAndUnpack(Extent extent, std::span<const ZarrCodec> codecs, std::size_t bytes);
    void readShardTable();
    std::optional<Extent> locate(const ZarrIndex& position);
    std::span<std::byte> filled();
    void restore(std::span<std::byte> samples) const;

    const ZarrStore& m_store;
    const ZarrArray& m_array;
    ZarrUnpacker m_unpacker;
    QString m_name;                     // Of the file that was needed last.
    std::unique_ptr<SourceFile> m_file; // Null if there is none of that name.
    std::vector<Extent> m_shardTable;
};

} // namespace pixtally
