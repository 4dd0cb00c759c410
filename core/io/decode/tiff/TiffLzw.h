#pragma once

#include "core/io/decode/SourceFile.h"

#include <span>
#include <vector>

namespace pixtally {

// A quick way through ordinary LZW blocks, the usual compression of camera software. libtiff walks a linked list for
// every code; copying each string from where it last stood in the output is nearly twice as fast on noisy data.
// Each thread needs its own.
class LzwDecoder {
public:
    // The rows as they were before compression: in the file's byte order, and with any predictor still applied.
    // Valid until the next call. Empty for a block that is unusual or breaks off, which is for libtiff to judge.
    // Throws for one that goes on beyond its rows, unless it may be padded.
    std::span<std::uint8_t> decode(SourceFile& file, std::uint64_t offset, std::size_t storedBytes,
                                   std::size_t decodedBytes, bool mayBePadded);

private:
    std::vector<std::uint8_t> m_stored;
    std::vector<std::uint8_t> m_decoded; // After the 256 strings of one byte.
};

} // namespace pixtally
