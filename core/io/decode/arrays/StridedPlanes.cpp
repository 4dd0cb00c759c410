#include "core/io/decode/arrays/StridedPlanes.h"

#include <QtEndian>

#include <cmath>
#include <cstring>

namespace pixtally {
namespace {

struct BeyondInt32 : std::exception {};

bool isWide(Packing packing) {
    return packing == Packing::Int64 || packing == Packing::UInt64;
}

bool sharesBytes(Packing packing) {
    return packing >= Packing::Nibbles;
}

double packedSample(Packing packing, const std::byte* row, std::size_t x) {
    const auto byte = [&](std::size_t at) { return std::to_integer<unsigned>(row[at]); };
    switch (packing) {
    case Packing::Nibbles:
        return byte(x / 2) >> x % 2 * 4 & 15;
    case Packing::Mipi10:
        return byte(x / 4 * 5 + x % 4) << 2 | (byte(x / 4 * 5 + 4) >> x % 4 * 2 & 3);
    case Packing::Mipi12:
        return byte(x / 2 * 3 + x % 2) << 4 | (byte(x / 2 * 3 + 2) >> x % 2 * 4 & 15);
    case Packing::Int64:
        return static_cast<double>(qFromUnaligned<qint64>(row + 8 * x));
    default:
        return static_cast<double>(qFromUnaligned<quint64>(row + 8 * x));
    }
}

struct StridedSource {
    std::shared_ptr<SourceFile> file;
    const char* format;
    SampleType type;
    Strides strides;

    std::size_t storedBytes() const { return packedBytes(1, type, strides.packing); }
    // Columns follow one another in the file, as in Fortran.
    bool isTransposed() const { return !sharesBytes(strides.packing) && strides.x > strides.y; }
    // From a pixel's start to the end of its last channel.
    std::uint64_t pixelBytes() const { return std::ranges::max(strides.channels) + storedBytes(); }
    bool isInterleaved() const {
        return !sharesBytes(strides.packing) && !isTransposed() && pixelBytes() <= strides.x &&
               std::ranges::all_of(strides.channels, [&](std::uint64_t at) { return at % storedBytes() == 0; });
    }
};

class StridedReader : public BlockReader {
public:
    explicit StridedReader(std::shared_ptr<const StridedSource> source)
        : m_source(std::move(source)), m_strides(m_source->strides), m_bytes(m_source->storedBytes()) {}

    void read(const Block& block, PixelSink& sink) override {
        if (m_source->isTransposed())
            readColumns(block, sink);
        else
            readRows(block, sink);
    }

private:
    std::byte* fetch(std::uint64_t offset, std::size_t count);
    void write(PixelSink& sink, int plane, PixelRect row, const std::byte* samples, std::size_t stride);
    void readRows(const Block& block, PixelSink& sink);
    void readColumns(const Block& block, PixelSink& sink);

    std::shared_ptr<const StridedSource> m_source;
    const Strides& m_strides;
    std::size_t m_bytes;
    std::vector<std::byte> m_stored;
    std::vector<std::byte> m_columns;
    std::vector<double> m_values;
    std::vector<std::byte> m_row;
};

std::byte* StridedReader::fetch(std::uint64_t offset, std::size_t count) {
    m_stored.resize(std::max(m_stored.size(), count));
    if (m_strides.unpacked)
        std::memcpy(m_stored.data(), m_strides.unpacked->data() + m_strides.start + offset, count);
    else
        m_source->file->readExactly(m_strides.start + offset, m_stored.data(), count, m_source->format);
    if (m_strides.isBigEndian)
        swapBytes(m_stored.data(), count / m_bytes, m_bytes);
    return m_stored.data();
}

void StridedReader::write(PixelSink& sink, int plane, PixelRect row, const std::byte* samples, std::size_t stride) {
    if (m_strides.packing == Packing::None) {
        sink.writeRow(plane, row.x, row.y, row.width, samples, static_cast<int>(stride));
        return;
    }
    m_values.resize(row.width);
    for (std::size_t x = 0; x < m_values.size(); ++x) {
        const double value = m_values[x] = packedSample(m_strides.packing, samples, x * stride);
        if (std::abs(value) >= 0x1p53)
            throw unsupported(m_source->format, "integers beyond 2^53");
        if (m_source->type == SampleType::Int32 && (value < INT32_MIN || value > INT32_MAX))
            throw BeyondInt32();
    }
    m_row.resize(m_values.size() * sampleBytes(m_source->type));
    storeSamples(m_values, m_source->type, m_row.data());
    sink.writeRow(plane, row.x, row.y, row.width, m_row.data(), 1);
}

void StridedReader::readRows(const Block& block, PixelSink& sink) {
    const PixelRect& rect = block.rect;
    const bool isPacked = sharesBytes(m_strides.packing);
    const bool hasAll = m_source->isInterleaved();
    const std::uint64_t left = isPacked ? packedBytes(rect.x, m_source->type, m_strides.packing) : rect.x * m_strides.x;
    const std::size_t rowBytes = isPacked
                                     ? packedBytes(rect.width, m_source->type, m_strides.packing)
                                     : (rect.width - 1) * m_strides.x + (hasAll ? m_source->pixelBytes() : m_bytes);
    const std::uint64_t first = left + (hasAll ? 0 : m_strides.channels[block.plane]);
    const bool areAdjacent = m_strides.y <= 2 * rowBytes && (!m_strides.isBigEndian || m_strides.y % m_bytes == 0);
    const int rowsAtOnce = areAdjacent ? rect.height : 1;
    for (int top = rect.y; top < rect.bottom(); top += rowsAtOnce) {
        const std::byte* rows = fetch(first + top * m_strides.y, (rowsAtOnce - 1) * m_strides.y + rowBytes);
        for (int y = top; y < top + rowsAtOnce; ++y) {
            for (int plane = block.plane; plane < (hasAll ? sink.count() : block.plane + 1); ++plane) {
                write(sink, plane, {rect.x, y, rect.width, 1},
                      rows + (y - top) * m_strides.y + (hasAll ? m_strides.channels[plane] : 0),
                      isPacked ? 1 : m_strides.x / m_bytes);
            }
        }
    }
}

void StridedReader::readColumns(const Block& block, PixelSink& sink) {
    const PixelRect& rect = block.rect;
    m_columns.resize(rect.size().area() * m_bytes);
    for (int x = 0; x < rect.width; ++x) {
        const std::byte* column =
            fetch(m_strides.channels[block.plane] + (rect.x + x) * m_strides.x + rect.y * m_strides.y,
                  (rect.height - 1) * m_strides.y + m_bytes);
        gatherSamples(&m_columns[m_bytes * x * rect.height], column, rect.height, m_bytes,
                      static_cast<int>(m_strides.y / m_bytes));
    }
    for (int y = 0; y < rect.height; ++y)
        write(sink, block.plane, {rect.x, rect.y + y, rect.width, 1}, &m_columns[m_bytes * y], rect.height);
}

BlockedImage blocksOfStrided(const StatedImage& image, const std::shared_ptr<const StridedSource>& source) {
    constexpr std::uint64_t longestRun = 1 << 20;
    const Strides& strides = source->strides;
    const std::uint64_t step = source->isTransposed() ? strides.y : sharesBytes(strides.packing) ? 2 : strides.x;
    if (step == 0 || step > INT32_MAX / 8 || (!sharesBytes(strides.packing) && step % source->storedBytes() != 0))
        throw unsupported(image.format, "samples that lie " + std::to_string(step) + " bytes apart");
    const auto run = static_cast<int>(std::max<std::uint64_t>(longestRun / step, 1));
    Size block = blockOfPlainRows(image.size, static_cast<int>(8 * step));
    block.width = std::min(block.width, run);
    if (source->isTransposed())
        block = {std::min(image.size.width, tileSide), std::min({image.size.height, run, 4096})};
    return {.file = source->file->path().toStdString(),
            .size = image.size,
            .block = block,
            .type = source->type,
            .bitDepth = isWide(strides.packing) ? 0 : image.bitDepth(),
            .planeCount = image.channelCount(),
            .isPlanar = !source->isInterleaved(),
            .readerBytes = 4.0 * longestRun,
            .makeReader = [source] { return std::make_unique<StridedReader>(source); },
            .checkUnchanged = [file = source->file] { file->checkUnchanged(); }};
}

} // namespace

void swapBytes(std::byte* samples, std::size_t count, std::size_t bytes) {
    const auto length = static_cast<qsizetype>(count);
    if (bytes == 2)
        qFromBigEndian<quint16>(samples, length, samples);
    else if (bytes == 4)
        qFromBigEndian<quint32>(samples, length, samples);
    else if (bytes == 8)
        qFromBigEndian<quint64>(samples, length, samples);
}

std::uint64_t packedBytes(std::uint64_t pixels, SampleType type, Packing packing) {
    switch (packing) {
    case Packing::None:
        return pixels * sampleBytes(type);
    case Packing::Nibbles:
        return (pixels + 1) / 2;
    case Packing::Mipi10:
        return (pixels + 3) / 4 * 5;
    case Packing::Mipi12:
        return (pixels + 1) / 2 * 3;
    default:
        return pixels * 8;
    }
}

double Strides::extent(const StatedImage& image) const {
    const auto bytesOf = [&](int pixels) { return static_cast<double>(packedBytes(pixels, image.type, packing)); };
    const double row =
        sharesBytes(packing) ? bytesOf(image.size.width) : static_cast<double>(x) * (image.size.width - 1) + bytesOf(1);
    return static_cast<double>(std::ranges::max(channels)) + static_cast<double>(y) * (image.size.height - 1) + row;
}

std::vector<PlanePtr> readStrided(SourceFile& file, const StatedImage& image, const Strides& strides,
                                  Residence residence, const Progress& progress) {
    const std::uint64_t available = strides.unpacked ? strides.unpacked->size() : file.size();
    if (static_cast<double>(strides.start) + strides.extent(image) > static_cast<double>(available))
        throw damaged(image.format, "the samples are not all in the file");
    const auto readAs = [&](SampleType type, Residence where, const Progress& report) {
        const auto source =
            std::make_shared<const StridedSource>(StridedSource{file.shared_from_this(), image.format, type, strides});
        return readPlanes(blocksOfStrided(image, source), where, image.channelCount(), report);
    };
    if (!isWide(strides.packing))
        return readAs(image.type, strides.unpacked ? Residence::InMemory : residence, progress);
    try {
        return readAs(SampleType::Int32, Residence::InMemory, partOf(progress, 0, 2));
    } catch (const BeyondInt32&) {
        return readAs(SampleType::Float64, residence, partOf(progress, 1, 2));
    }
}

} // namespace pixtally
