#pragma once

#include "core/mask/Mask.h"

#include <QByteArray>

#include <functional>

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

// The painted masks of a project, one after another in one Zstandard frame. For each row of tiles in use a mask has
// the row's number (32 bits), a byte for each tile (0 empty, 1 full, 2 partial) and the bits of the partial tiles.
// Numbers are little-endian.
namespace pixtally {

// What a mask holds, stated ahead of the stream so that its memory is known before any is taken.
struct MaskOutline {
    Size size;
    int tileRows = 0; // In use.
    int partialTiles = 0;

    static MaskOutline of(const Mask& mask);
    double memoryBytes() const;
};

class MaskStreamWriter {
public:
    using Sink = std::function<void(QByteArrayView)>;

    explicit MaskStreamWriter(Sink sink);

    void add(const Mask& mask);
    void finish();

private:
    void compress(const void* bytes, std::size_t count, bool last = false);

    Sink m_sink;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> m_context;
    std::vector<char> m_packed;
};

// Throws ErrorCode::ProjectDamaged.
class MaskStreamReader {
public:
    explicit MaskStreamReader(QByteArrayView packed);

    Mask read(const MaskOutline& outline);
    // Checks that the stream ends here.
    void finish();

private:
    // The number of bytes that there were.
    std::size_t unpack(void* bytes, std::size_t count);

    QByteArrayView m_packed; // What is still to be read.
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> m_context;
    bool m_ended = false;
};

} // namespace pixtally
