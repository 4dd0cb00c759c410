#include "core/io/exchange/MaskStream.h"

#include "core/image/Error.h"

#include <QtEndian>

#include <zstd.h>

#include <utility>

namespace pixtally {
namespace {

enum class TileKind : std::uint8_t { Empty, Full, Partial };

// The writer's window is far smaller. The limit keeps a hostile frame from claiming memory.
constexpr int maxWindowLog = 23;

void require(bool condition, const char* complaint) {
    if (!condition)
        throw Error(ErrorCode::ProjectDamaged, {}, complaint);
}

// The tiles in use, in one list for each row that has any.
std::vector<std::vector<int>> tilesByRow(const Mask& mask) {
    std::vector<std::vector<int>> rows;
    for (const int index : mask.tilesDifferentFrom(Mask(mask.size()))) {
        if (rows.empty() || rows.back().front() / mask.grid().columns() != index / mask.grid().columns())
            rows.emplace_back();
        rows.back().push_back(index);
    }
    return rows;
}

// Through spans, which cost far less than setting the tiles one by one.
Mask fullTilesOfRow(Size size, int row, const std::vector<TileKind>& kinds) {
    std::vector<Span> runs;
    for (int column = 0; column < static_cast<int>(kinds.size()); ++column) {
        if (kinds[column] != TileKind::Full)
            continue;
        if (runs.empty() || runs.back().end != column * tileSide)
            runs.push_back({0, column * tileSide, 0});
        runs.back().end = (column + 1) * tileSide;
        require(size.contains(runs.back().end - 1, (row + 1) * tileSide - 1), "a full tile leaves its mask");
    }
    std::vector<Span> spans;
    for (int y = row * tileSide; y < (row + 1) * tileSide && !runs.empty(); ++y) {
        for (const Span& run : runs)
            spans.push_back({y, run.begin, run.end});
    }
    return Mask::fromSpans(size, spans);
}

} // namespace

MaskOutline MaskOutline::of(const Mask& mask) {
    MaskOutline outline{mask.size()};
    for (const std::vector<int>& row : tilesByRow(mask)) {
        ++outline.tileRows;
        for (const int index : row)
            outline.partialTiles += mask.tile(index) != Mask::fullTile() ? 1 : 0;
    }
    return outline;
}

double MaskOutline::memoryBytes() const {
    const TileGrid grid(size);
    const double pointers = grid.rows() + static_cast<double>(tileRows) * grid.columns();
    return pointers * sizeof(std::shared_ptr<MaskTile>) + static_cast<double>(partialTiles) * sizeof(MaskTile);
}

MaskStreamWriter::MaskStreamWriter(Sink sink)
    : m_sink(std::move(sink)), m_context(ZSTD_createCCtx(), ZSTD_freeCCtx), m_packed(ZSTD_CStreamOutSize()) {
    if (!m_context)
        throw std::bad_alloc();
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_compressionLevel, 1);
}

void MaskStreamWriter::compress(const void* bytes, std::size_t count, bool last) {
    ZSTD_inBuffer input{bytes, count, 0};
    for (bool done = false; !done;) {
        ZSTD_outBuffer output{m_packed.data(), m_packed.size(), 0};
        const std::size_t left =
            ZSTD_compressStream2(m_context.get(), &output, &input, last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(left) != 0)
            throw Error(ErrorCode::CannotWrite, {}, ZSTD_getErrorName(left));
        if (output.pos > 0)
            m_sink({m_packed.data(), static_cast<qsizetype>(output.pos)});
        done = last ? left == 0 : input.pos == input.size;
    }
}

void MaskStreamWriter::add(const Mask& mask) {
    const int columns = mask.grid().columns();
    for (const std::vector<int>& row : tilesByRow(mask)) {
        const quint32_le number(row.front() / columns);
        compress(&number, sizeof number);
        std::vector<TileKind> kinds(columns, TileKind::Empty);
        for (const int index : row)
            kinds[index % columns] = mask.tile(index) == Mask::fullTile() ? TileKind::Full : TileKind::Partial;
        compress(kinds.data(), kinds.size());
        for (const int index : row) {
            if (kinds[index % columns] != TileKind::Partial)
                continue;
            MaskBits bits;
            qToLittleEndian<quint64>(mask.tile(index)->bits.data(), bits.size(), bits.data());
            compress(bits.data(), sizeof bits);
        }
    }
}

void MaskStreamWriter::finish() {
    compress(nullptr, 0, true);
}

MaskStreamReader::MaskStreamReader(QByteArrayView packed)
    : m_packed(packed), m_context(ZSTD_createDCtx(), ZSTD_freeDCtx) {
    if (!m_context)
        throw std::bad_alloc();
    ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax, maxWindowLog);
}

std::size_t MaskStreamReader::unpack(void* bytes, std::size_t count) {
    ZSTD_outBuffer output{bytes, count, 0};
    while (output.pos < count && !m_ended) {
        ZSTD_inBuffer input{m_packed.data(), static_cast<std::size_t>(m_packed.size()), 0};
        const std::size_t before = output.pos;
        const std::size_t hint = ZSTD_decompressStream(m_context.get(), &output, &input);
        require(ZSTD_isError(hint) == 0, ZSTD_getErrorName(hint));
        m_ended = hint == 0;
        require(m_ended || input.pos > 0 || output.pos > before, "the masks are cut short");
        m_packed = m_packed.sliced(static_cast<qsizetype>(input.pos));
    }
    return output.pos;
}

Mask MaskStreamReader::read(const MaskOutline& outline) {
    const auto take = [this](void* bytes, std::size_t count) {
        require(unpack(bytes, count) == count, "the masks are cut short");
    };
    Mask mask(outline.size);
    const TileGrid grid(outline.size);
    std::vector<TileKind> kinds(grid.columns());
    int partialTiles = 0;
    for (int done = 0, row = -1; done < outline.tileRows; ++done) {
        quint32_le number;
        take(&number, sizeof number);
        require(std::cmp_greater(quint32{number}, row) && std::cmp_less(quint32{number}, grid.rows()),
                "a bad tile row");
        row = static_cast<int>(number);
        take(kinds.data(), kinds.size());
        mask.combine(fullTilesOfRow(outline.size, row, kinds), MaskOp::Add);
        for (int column = 0; column < grid.columns(); ++column) {
            if (kinds[column] < TileKind::Partial)
                continue;
            ++partialTiles;
            require(kinds[column] == TileKind::Partial && partialTiles <= outline.partialTiles, "a bad tile");
            MaskBits bits;
            take(bits.data(), sizeof bits);
            qFromLittleEndian<quint64>(bits.data(), bits.size(), bits.data());
            mask.setTile(row * grid.columns() + column, bits);
        }
    }
    require(partialTiles == outline.partialTiles, "tiles are missing");
    return mask;
}

void MaskStreamReader::finish() {
    char surplus = 0;
    require(unpack(&surplus, 1) == 0 && m_packed.isEmpty(), "there is more after the masks");
}

} // namespace pixtally
