#include "core/io/decode/Gzip.h"

#include <zlib.h>

namespace pixtally {

GzipReader::GzipReader(SourceFile& file)
    : m_stream(gzopen(file.nativePath().constData(), "rbe"), [](gzFile stream) { gzclose(stream); }) {
    if (!m_stream)
        throw Error(ErrorCode::CannotRead);
}

void GzipReader::append(QByteArray& target, std::int64_t count) {
    const qsizetype start = target.size();
    target.resize(start + count);
    target.resize(start + static_cast<qsizetype>(gzfread(target.data() + start, 1, count, m_stream.get())));
    int status = Z_OK;
    gzerror(m_stream.get(), &status);
    if (status == Z_MEM_ERROR)
        throw std::bad_alloc();
    if (status != Z_OK)
        throw damaged("gzip");
}

} // namespace pixtally
