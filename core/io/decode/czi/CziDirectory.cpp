#include "core/io/decode/czi/CziDirectory.h"

#include "core/io/decode/Limits.h"

namespace pixtally {
namespace {

constexpr std::uint64_t segmentHeaderBytes = 32;
constexpr std::uint64_t cziEntryBytes = 32;
constexpr std::uint64_t cziDimensionBytes = 20;

// The first bytes after the segment's header.
Record segmentStart(SourceFile& file, std::uint64_t position, const char* id, std::uint64_t count) {
    const Record start(file, position, segmentHeaderBytes + count, cziFormat);
    if (start.text(0, 16) != id)
        throw damaged(cziFormat, std::string("no segment ") + id);
    return {start.bytes().sliced(segmentHeaderBytes), cziFormat};
}

Error splitCzi() {
    return unsupported(cziFormat, "a document that is split into several files");
}

// Null for a dimension that is not known.
int* indexAlong(CziTile& tile, const std::string& letter) {
    const std::size_t axis = letter.size() == 1 ? cziFrameLetters.find(letter) : std::string_view::npos;
    return axis != std::string_view::npos ? &tile.place[axis]
           : letter == "C"                ? &tile.channel
           : letter == "S"                ? &tile.scene
           : letter == "M"                ? &tile.order
                                          : nullptr;
}

void addTilesOfEntry(const Record& table, std::uint64_t at, std::uint32_t dimensions, std::uint64_t mostTiles,
                     std::vector<CziTile>& tiles) {
    constexpr int farthest = 1 << 29;
    if (table.at<qint32>(at + 14) != 0)
        throw splitCzi();
    CziTile tile{.position = table.at<quint64>(at + 6),
                 .pixelType = table.at<qint32>(at + 2),
                 .compression = table.at<qint32>(at + 18)};
    std::vector<std::pair<std::string, int>> spans; // The first varies fastest.
    for (at += cziEntryBytes; dimensions > 0; --dimensions, at += cziDimensionBytes) {
        const std::string letter = table.text(at, 4);
        const int start = table.at<qint32>(at + 4);
        const int size = table.at<qint32>(at + 8);
        const int stored = table.at<qint32>(at + 16) != 0 ? table.at<qint32>(at + 16) : size;
        if (start < -farthest || start > farthest || size > farthest)
            throw damaged(cziFormat, "a subblock's place");
        if (letter == "X") {
            std::tie(tile.rect.x, tile.rect.width, tile.stored.width) = std::tie(start, size, stored);
        } else if (letter == "Y") {
            if (size > 1 && !spans.empty())
                throw unsupported(cziFormat, "subblocks that interleave the dimension " + spans.front().first);
            std::tie(tile.rect.y, tile.rect.height, tile.stored.height) = std::tie(start, size, stored);
        } else if (int* index = indexAlong(tile, letter)) {
            *index = start;
            if (size <= 1 || letter == "M")
                continue;
            if (stored != size || tile.rect.width == 0 ||
                std::ranges::count(spans, letter, &decltype(spans)::value_type::first) > 0)
                throw unsupported(cziFormat, "subblocks that interleave the dimension " + letter);
            if (std::uint64_t{1} * tile.planeCount * size > std::min<std::uint64_t>(mostTiles, farthest))
                throw damaged(cziFormat, "a subblock's size");
            tile.planeCount *= size;
            spans.emplace_back(letter, size);
        } else if (start != 0 || size > 1) {
            throw unsupported(cziFormat, "the dimension " + letter);
        }
    }
    checkedSize(tile.stored.width, tile.stored.height, cziFormat);
    if (tile.rect.isEmpty() || tiles.size() + tile.planeCount > mostTiles)
        throw damaged(cziFormat, "a subblock's size");
    if (const std::size_t needed = tiles.size() + tile.planeCount; needed > tiles.capacity())
        requireMemory(4.0 * sizeof(CziTile) * static_cast<double>(needed));
    for (; tile.plane < tile.planeCount; ++tile.plane) {
        CziTile& own = tiles.emplace_back(tile);
        int rest = tile.plane;
        for (const auto& [letter, size] : spans)
            *indexAlong(own, letter) += std::exchange(rest, rest / size) % size;
    }
}

std::vector<CziTile> readCziTiles(SourceFile& file, std::uint64_t position) {
    constexpr std::uint64_t tableStart = 128;
    const auto count = segmentStart(file, position, "ZISRAWDIRECTORY", tableStart).at<quint32>(0);
    const Record sizes(file, position + 16, 16, cziFormat);
    const std::uint64_t used = sizes.at<quint64>(8) != 0 ? sizes.at<quint64>(8) : sizes.at<quint64>(0);
    const Record table(file, position + segmentHeaderBytes, used, cziFormat);
    std::vector<CziTile> tiles;
    std::uint64_t at = tableStart;
    for (std::uint32_t i = 0; i < count; ++i) {
        if (table.view(at, 2) != "DV")
            throw unsupported(cziFormat, "a directory of the schema " + table.text(at, 2));
        const auto dimensions = table.at<quint32>(at + 28);
        addTilesOfEntry(table, at, dimensions, file.size(), tiles);
        at += cziEntryBytes + cziDimensionBytes * dimensions;
    }
    if (tiles.empty())
        throw Error(ErrorCode::NoImageInFile, {cziFormat});
    findCziSubblock(file, std::ranges::max(tiles, {}, &CziTile::position).position);
    return tiles;
}

HeaderNode readCziMetadata(SourceFile& file, std::uint64_t position) {
    const auto bytes = segmentStart(file, position, "ZISRAWMETADATA", 4).at<quint32>(0);
    HeaderLimits(cziFormat).checkBytes(bytes);
    const Record xml(file, position + segmentHeaderBytes + 256, bytes, cziFormat);
    return bytes > 0 ? readXmlTree(QString::fromUtf8(xml.bytes()), cziFormat)["Metadata"] : HeaderNode();
}

std::vector<double> readCziTimeStamps(SourceFile& file, std::uint64_t position) {
    constexpr std::uint64_t entryBytes = 128;
    constexpr std::uint64_t contentStart = segmentHeaderBytes + 256;
    const auto count = segmentStart(file, position, "ZISRAWATTDIR", 4).at<quint32>(0);
    const Record table(file, position + contentStart, entryBytes * count, cziFormat);
    std::vector<double> stamps;
    for (std::uint64_t at = 0; at < table.size(); at += entryBytes) {
        if (table.text(at + 40, 8) != "CZTIMS")
            continue;
        const auto attachment = table.at<quint64>(at + 12);
        const auto bytes = segmentStart(file, attachment, "ZISRAWATTACH", 4).at<quint32>(0);
        const Record list(file, attachment + contentStart, bytes, cziFormat);
        for (std::uint64_t i = 1; 8 * i + 8 <= list.size() && i <= list.at<quint32>(4); ++i)
            stamps.push_back(list.at<double>(8 * i));
        break;
    }
    return stamps;
}

} // namespace

CziDirectory readCziDirectory(SourceFile& file) {
    const Record header = segmentStart(file, 0, "ZISRAWFILE", 80);
    if (header.at<qint32>(0) != 1)
        throw unsupported(cziFormat, "version " + std::to_string(header.at<qint32>(0)));
    if (header.at<qint32>(48) != 0)
        throw splitCzi();
    CziDirectory directory{readCziTiles(file, header.at<quint64>(52))};
    if (const auto position = header.at<quint64>(60))
        directory.metadata = readCziMetadata(file, position);
    if (const auto position = header.at<quint64>(72))
        directory.timeStamps = readCziTimeStamps(file, position);
    return directory;
}

CziSubblock findCziSubblock(SourceFile& file, std::uint64_t position) {
    constexpr std::uint64_t sizesBytes = 16;
    const Record start = segmentStart(file, position, "ZISRAWSUBBLOCK", sizesBytes + cziEntryBytes);
    const std::uint64_t entryEnd = sizesBytes + cziEntryBytes + cziDimensionBytes * start.at<quint32>(sizesBytes + 28);
    const std::uint64_t tagsStart = position + segmentHeaderBytes + std::max<std::uint64_t>(entryEnd, 256);
    const CziSubblock subblock{tagsStart, tagsStart + start.at<quint32>(0), start.at<quint64>(8)};
    if (!file.holds(subblock.dataStart, subblock.dataBytes))
        throw damaged(cziFormat, "the samples are not all in the file");
    return subblock;
}

HeaderNode readCziTags(SourceFile& file, const CziTile& tile) try {
    const CziSubblock subblock = findCziSubblock(file, tile.position);
    const std::uint64_t bytes = std::min<std::uint64_t>(subblock.dataStart - subblock.tagsStart, 1 << 20);
    return readXmlTree(QString::fromUtf8(file.bytes(subblock.tagsStart, bytes)), cziFormat)["Tags"];
} catch (const Error&) {
    return {};
}

} // namespace pixtally
