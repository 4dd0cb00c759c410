#include "core/io/decode/tiff/NdpiBlocks.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/JpegBlock.h"

#include <QtEndian>

namespace pixtally {
namespace {

constexpr const char* ndpiFormat = "NDPI";
constexpr int startsTag = 65426;
constexpr int upperHalvesTag = 65432;
constexpr int widestJpeg = 65500;

// A run is a part of a row of JPEG's coding units, from one restart marker to the next.
struct NdpiStream {
    std::shared_ptr<SourceFile> file;
    QByteArray header;
    qsizetype sizeAt = 0; // Where the header gives the height and the width.
    Size run;             // In pixels.
    int runsAcross = 1;
    std::vector<std::uint64_t> starts; // Of the runs in the file, and last the stream's end.
};

// False unless it is baseline JPEG with restart markers.
bool readHeader(NdpiStream& stream) {
    const QByteArray& header = stream.header;
    const auto byteAt = [&](qsizetype at) { return at < header.size() ? static_cast<std::uint8_t>(header[at]) : 0; };
    const auto wordAt = [&](qsizetype at) { return byteAt(at) << 8 | byteAt(at + 1); };
    int unitsOfRun = 0;
    Size unit{8, 8};
    for (qsizetype at = 2; byteAt(at) == 0xff; at += 2 + wordAt(at + 2)) {
        if (wordAt(at) == 0xffdd)
            unitsOfRun = wordAt(at + 4);
        if (wordAt(at) != 0xffc0 || at + 10 > header.size())
            continue;
        stream.sizeAt = at + 5;
        if (byteAt(at + 9) > 1) // The first of several components is sampled most densely.
            unit = {8 * (byteAt(at + 11) >> 4), 8 * (byteAt(at + 11) & 15)};
    }
    stream.run = {unitsOfRun * unit.width, unit.height};
    return stream.sizeAt > 0 && stream.run.area() > 0 && stream.run.width <= widestJpeg;
}

// A block is some runs, one below the other, made into a JPEG stream of their own.
class NdpiReader : public BlockReader {
public:
    explicit NdpiReader(std::shared_ptr<const NdpiStream> stream) : m_stream(std::move(stream)) {}

    void read(const Block& block, PixelSink& sink) override {
        const NdpiStream& stream = *m_stream;
        QByteArray jpeg = stream.header;
        qToBigEndian<quint16>(block.rect.height, jpeg.data() + stream.sizeAt);
        qToBigEndian<quint16>(block.rect.width, jpeg.data() + stream.sizeAt + 2);
        const int rows = (block.rect.height - 1) / stream.run.height + 1;
        for (int row = 0; row < rows; ++row) {
            appendRun(jpeg,
                      (std::size_t{1} * block.rect.y / stream.run.height + row) * stream.runsAcross + block.column);
            jpeg.append('\xff').append(static_cast<char>(row + 1 < rows ? 0xd0 + row % 8 : 0xd9));
        }
        decodeJpegBlock(std::move(jpeg), block.rect, sink);
    }

private:
    // Without the marker that ends it.
    void appendRun(QByteArray& jpeg, std::size_t run) const {
        const std::uint64_t bytes = m_stream->starts[run + 1] - m_stream->starts[run];
        if (bytes < 2 || bytes > std::uint64_t{16} * m_stream->run.area())
            throw damaged(ndpiFormat, "the table of restart markers");
        const qsizetype start = jpeg.size();
        jpeg.resize(start + static_cast<qsizetype>(bytes));
        m_stream->file->readExactly(m_stream->starts[run], jpeg.data() + start, bytes, ndpiFormat);
        const bool isLast = run + 2 == m_stream->starts.size();
        const qsizetype marker = isLast ? jpeg.lastIndexOf("\xff\xd9") : jpeg.size() - 2;
        if (marker < start ||
            qFromBigEndian<quint16>(jpeg.constData() + marker) != (isLast ? 0xffd9 : 0xffd0 + run % 8))
            throw damaged(ndpiFormat, "a restart marker is not in its place");
        jpeg.truncate(marker);
    }

    std::shared_ptr<const NdpiStream> m_stream;
};

} // namespace

bool readAsNdpi(const TiffHandle& tiff, const TiffPage& page, BlockedImage& image) {
    if (page.compression != COMPRESSION_JPEG || page.tiled || page.blockCount() != 1 || page.bits != 8 || page.palette)
        return false;
    const TiffEntries entries(tiff.file(), page.directory);
    const QByteArray lower = entries.has(ndpiFormatTag) ? entries.bytes(startsTag) : QByteArray();
    const QByteArray upper = entries.bytes(upperHalvesTag);
    const TiffExtent strip = tiff.extent(0);
    const auto stream = std::make_shared<NdpiStream>(NdpiStream{tiff.file().shared_from_this()});
    for (qsizetype at = 0; at + 4 <= lower.size(); at += 4) {
        const std::uint64_t high = at + 4 <= upper.size() ? qFromLittleEndian<quint32>(upper.constData() + at) : 0;
        stream->starts.push_back(strip.offset + (high << 32) + qFromLittleEndian<quint32>(lower.constData() + at));
    }
    if (stream->starts.empty())
        return false;
    stream->header =
        tiff.file().bytes(strip.offset, std::min<std::uint64_t>(stream->starts.front() - strip.offset, 1 << 20));
    if (!readHeader(*stream))
        return false;
    stream->runsAcross = (page.size.width - 1) / stream->run.width + 1;
    const std::int64_t runsDown = (page.size.height - 1) / stream->run.height + 1;
    // Each row must begin a run.
    if (std::ssize(stream->starts) != stream->runsAcross * runsDown ||
        stream->runsAcross * stream->run.width - page.size.width >= 16)
        return false;
    stream->starts.push_back(strip.offset + strip.storedBytes);
    image.block = {stream->run.width, tileSide / stream->run.height * stream->run.height};
    image.readerBytes = static_cast<double>(image.block.area()) * page.samplesPerPixel;
    image.makeReader = [stream] { return std::make_unique<NdpiReader>(stream); };
    return true;
}

} // namespace pixtally
