#include "core/io/decode/czi/CziPixels.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/Unpacking.h"
#include "core/io/decode/blocks/BlockCache.h"
#include "core/io/decode/czi/Coverage.h"
#include "core/io/decode/czi/JpegXr.h"

#include <map>

namespace pixtally {
namespace {

enum CziCompression : std::uint8_t { CziPlain = 0, CziJpegXr = 4, CziZstd0 = 5, CziZstd1 = 6 };

double bytesOfSubblock(const CziTile& tile, CziPixelType pixels) {
    return static_cast<double>(tile.stored.area()) * static_cast<double>(pixels.bytes()) * tile.planeCount;
}

void unpackWholeZstd(std::span<const std::byte> stored, std::span<std::byte> target) {
    if (unpackZstd(stored, target, cziFormat) != target.size())
        throw damaged(cziFormat, "a subblock is too short");
}

// A short header says whether all low bytes were put before all high ones.
void unpackZstd1(std::span<const std::byte> stored, std::span<std::byte> target) {
    const auto byte = [&](std::size_t at) { return at < stored.size() ? std::to_integer<std::size_t>(stored[at]) : 0; };
    const std::size_t headerBytes = byte(0);
    if (stored.size() <= headerBytes || (headerBytes != 1 && (headerBytes != 3 || byte(1) != 1)))
        throw damaged(cziFormat, "the header of a zstd subblock");
    if (headerBytes == 1 || (byte(2) & 1) == 0) {
        unpackWholeZstd(stored.subspan(headerBytes), target);
        return;
    }
    if (target.size() % 2 != 0)
        throw damaged(cziFormat, "the header of a zstd subblock");
    std::vector<std::byte> halves(target.size());
    unpackWholeZstd(stored.subspan(headerBytes), halves);
    const std::size_t count = halves.size() / 2;
    for (std::size_t i = 0; i < count; ++i) {
        target[2 * i] = halves[i];
        target[2 * i + 1] = halves[count + i];
    }
}

struct Mosaic {
    Mosaic(SourceFile& source, CziPixelType ownPixels, std::vector<PlacedTile> ownTiles, std::size_t cacheBytes)
        : file(source.shared_from_this()), pixels(ownPixels), tiles(std::move(ownTiles)), unpacked(cacheBytes) {}

    void unpack(const CziTile& tile, std::span<std::byte> target) const;

    std::shared_ptr<SourceFile> file;
    CziPixelType pixels;
    std::vector<PlacedTile> tiles;
    BlockCache::Shelf unpacked; // A tile reaches into several blocks.
};

void Mosaic::unpack(const CziTile& tile, std::span<std::byte> target) const {
    const CziSubblock subblock = findCziSubblock(*file, tile.position);
    const Record data(*file, subblock.dataStart, subblock.dataBytes, cziFormat);
    const auto stored = std::as_bytes(std::span(data.bytes()));
    if (tile.compression == CziZstd0)
        unpackWholeZstd(stored, target);
    else if (tile.compression == CziZstd1)
        unpackZstd1(stored, target);
    else if (tile.planeCount == 1)
        decodeJpegXr(stored, tile.stored, pixels.type, pixels.samples, target);
    else
        throw unsupported(cziFormat, "JPEG XR with several planes");
}

class MosaicReader : public BlockReader {
public:
    explicit MosaicReader(std::shared_ptr<const Mosaic> mosaic)
        : m_mosaic(std::move(mosaic)), m_pixels(m_mosaic->pixels) {}

    void read(const Block& block, PixelSink& sink) override;

private:
    void copyPart(const PlacedTile& placed, PixelRect part, PixelSink& sink);
    void writeRows(PixelRect part, const std::byte* first, std::size_t rowBytes, PixelSink& sink) const;

    std::shared_ptr<const Mosaic> m_mosaic;
    CziPixelType m_pixels;
    std::vector<std::byte> m_rows;
};

void MosaicReader::writeRows(PixelRect part, const std::byte* first, std::size_t rowBytes, PixelSink& sink) const {
    for (int y = part.y; y < part.bottom(); ++y, first += rowBytes) {
        for (int plane = 0; plane < m_pixels.samples; ++plane) {
            const int stored = m_pixels.samples > 1 && plane < 3 ? 2 - plane : plane;
            sink.writeRow(plane, part.x, y, part.width, first + stored * sampleBytes(m_pixels.type), m_pixels.samples);
        }
    }
}

void MosaicReader::copyPart(const PlacedTile& placed, PixelRect part, PixelSink& sink) {
    const CziTile& tile = placed.tile;
    const std::size_t rowBytes = m_pixels.bytes() * tile.stored.width;
    const std::size_t allBytes = rowBytes * tile.stored.height * tile.planeCount;
    const std::size_t first = (std::size_t{1} * tile.plane * tile.stored.height + (part.y - placed.rect.y)) * rowBytes +
                              (part.x - placed.rect.x) * m_pixels.bytes();
    if (tile.compression != CziPlain) {
        const BlockCache::Bytes samples =
            m_mosaic->unpacked.get(&placed - m_mosaic->tiles.data(), allBytes, [&](std::byte* target) {
                m_mosaic->unpack(tile, {target, allBytes});
            });
        writeRows(part, samples.get() + first, rowBytes, sink);
        return;
    }
    const CziSubblock subblock = findCziSubblock(*m_mosaic->file, tile.position);
    if (subblock.dataBytes < allBytes)
        throw damaged(cziFormat, "a subblock is too short");
    const int rowsAtOnce = 2 * part.width > tile.stored.width ? part.height : 1;
    const std::size_t count = (rowsAtOnce - 1) * rowBytes + part.width * m_pixels.bytes();
    m_rows.resize(std::max(m_rows.size(), count));
    for (int y = 0; y < part.height; y += rowsAtOnce) {
        m_mosaic->file->readExactly(subblock.dataStart + first + y * rowBytes, m_rows.data(), count, cziFormat);
        writeRows({part.x, part.y + y, part.width, rowsAtOnce}, m_rows.data(), rowBytes, sink);
    }
}

void MosaicReader::read(const Block& block, PixelSink& sink) {
    std::vector<const PlacedTile*> touching;
    std::vector<PixelRect> parts;
    for (const PlacedTile& placed : m_mosaic->tiles) {
        if (const PixelRect part = overlap(placed.rect, block.rect); !part.isEmpty()) {
            touching.push_back(&placed);
            parts.push_back(part);
        }
    }
    if (!coversWholly(parts, block.rect)) {
        m_rows.assign(block.rect.width * m_pixels.bytes(), {});
        writeRows(block.rect, m_rows.data(), 0, sink);
    }
    for (std::size_t i = 0; i < parts.size(); ++i)
        copyPart(*touching[i], parts[i], sink);
}

} // namespace

CziPixelType cziPixelType(int code) {
    using enum SampleType;
    static const std::map<int, CziPixelType> types{
        {0, {"Gray8", UInt8, 1}},  {1, {"Gray16", UInt16, 1}}, {2, {"Gray32Float", Float32, 1}},
        {3, {"Bgr24", UInt8, 3}},  {4, {"Bgr48", UInt16, 3}},  {8, {"Bgr96Float", Float32, 3}},
        {9, {"Bgra32", UInt8, 4}}, {12, {"Gray32", Int32, 1}}, {13, {"Gray64Float", Float64, 1}}};
    if (const auto found = types.find(code); found != types.end())
        return found->second;
    throw unsupported(cziFormat, code == 10 || code == 11 ? "complex numbers" : "pixel type " + std::to_string(code));
}

void checkCziCompression(int code) {
    if (code == CziPlain || (code >= CziJpegXr && code <= CziZstd1))
        return;
    throw unsupported(cziFormat, code == 1     ? "JPEG compression"
                                 : code == 2   ? "LZW compression"
                                 : code >= 100 ? "a camera's or a system's own raw data"
                                               : "compression " + std::to_string(code));
}

BlockedImage cziMosaic(SourceFile& file, Size size, CziPixelType pixels, std::vector<PlacedTile> tiles) {
    constexpr int mosaicBlockSide = 1024;
    double largest = 0; // Of the compressed subblocks.
    for (const PlacedTile& placed : tiles) {
        const double bytes = bytesOfSubblock(placed.tile, pixels);
        if (placed.tile.compression != CziPlain) {
            checkBlockBytes(placed.tile.stored, bytes);
            largest = std::max(largest, bytes);
        } else if (bytes > static_cast<double>(file.size())) {
            throw damaged(cziFormat, "the samples are not all in the file");
        }
    }
    const Size block = tiles.size() == 1 && largest == 0
                           ? blockOfPlainRows(size, 8 * static_cast<int>(pixels.bytes()))
                           : Size{std::min(size.width, mosaicBlockSide), std::min(size.height, mosaicBlockSide)};
    // Without the tiles around a block's corner, each would be unpacked many times.
    const double cacheBytes = largest * static_cast<double>(std::min<std::size_t>(tiles.size(), 4));
    const auto mosaic =
        std::make_shared<const Mosaic>(file, pixels, std::move(tiles), static_cast<std::size_t>(cacheBytes));
    return {.file = file.path().toStdString(),
            .size = size,
            .block = block,
            .type = pixels.type,
            .planeCount = pixels.samples,
            .readerBytes = 3 * largest,
            .makeReader = [mosaic] { return std::make_unique<MosaicReader>(mosaic); },
            .checkUnchanged = [source = mosaic->file] { source->checkUnchanged(); }};
}

} // namespace pixtally
