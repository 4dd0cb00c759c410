#pragma once

#include "core/io/decode/Decoder.h"
#include "core/io/decode/SourceFile.h"

struct gzFile_s;

namespace pixtally {

inline constexpr std::string_view gzipSignature = "\x1f\x8b\x08";

// Unpacks a gzip file from its start, as far as it is asked to.
class GzipReader {
public:
    explicit GzipReader(SourceFile& file);

    // Adds count bytes to the target, or fewer at the end. Throws for a stream that is cut short or damaged.
    void append(QByteArray& target, std::int64_t count);

private:
    Owned<gzFile_s> m_stream;
};

} // namespace pixtally
