#include "core/io/decode/tiff/TiffBlocks.h"

#include "core/io/decode/Limits.h"

namespace pixtally {
namespace {

constexpr std::size_t plainBytes = std::size_t{128} << 10;

TiffBlock storedBlock(TiffHandle& tiff, const TiffPage& page, std::uint32_t index) {
    const std::uint64_t inPlane = index % page.blocksPerPlane();
    const int x = static_cast<int>(inPlane % page.blocksAcross()) * page.block.width;
    const int y = static_cast<int>(inPlane / page.blocksAcross()) * page.block.height;
    TiffBlock block{
        .index = index,
        .plane = static_cast<int>(index / page.blocksPerPlane()),
        .rect = {x, y, std::min(page.block.width, page.size.width - x),
                 std::min(page.block.height, page.size.height - y)},
        .offset = TIFFGetStrileOffset(tiff.get(), index),
        .storedBytes = TIFFGetStrileByteCount(tiff.get(), index),
    };
    if (block.offset == 0) {
        tiff.check(block.storedBytes == 0);
        return block;
    }
    block.offset += page.dataShift;
    // Writers often give the last plain strip the length of a whole one.
    const std::uint64_t needed =
        page.compression == COMPRESSION_NONE ? page.blockRowBytes() * block.rect.height : block.storedBytes;
    tiff.check(block.storedBytes >= needed && tiff.file().holds(block.offset, needed));
    return block;
}

void appendPlain(std::vector<TiffBlock>& blocks, TiffBlock block, std::size_t rowBytes) {
    const int mostRows = static_cast<int>(std::max<std::size_t>(1, plainBytes / rowBytes));
    if (!blocks.empty()) {
        TiffBlock& last = blocks.back();
        if (last.offset != 0 && last.plane == block.plane && last.rect.height + block.rect.height <= mostRows &&
            last.offset + last.rect.height * rowBytes == block.offset) {
            last.rect.height += block.rect.height;
            return;
        }
    }
    for (const int end = block.rect.y + block.rect.height; block.rect.y < end; block.rect.y += mostRows) {
        block.rect.height = std::min(mostRows, end - block.rect.y);
        blocks.push_back(block);
        block.offset += mostRows * rowBytes;
    }
}

} // namespace

std::vector<TiffBlock> listBlocks(TiffHandle& tiff, const TiffPage& page) {
    const std::uint64_t count = page.blockCount();
    tiff.check(count == (page.tiled ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get())));
    requireMemory(static_cast<double>(count * sizeof(TiffBlock)));
    std::vector<TiffBlock> blocks;
    for (std::uint32_t index = 0; index < count; ++index) {
        const TiffBlock block = storedBlock(tiff, page, index);
        if (page.compression == COMPRESSION_NONE && !page.tiled && block.offset != 0)
            appendPlain(blocks, block, page.blockRowBytes());
        else
            blocks.push_back(block);
    }
    return blocks;
}

std::optional<std::uint64_t> plainRunOffset(TiffHandle& tiff, const TiffPage& page) {
    if (page.compression != COMPRESSION_NONE || page.tiled || page.viaRgba)
        return {};
    const std::vector<TiffBlock> blocks = listBlocks(tiff, page);
    std::uint64_t next = blocks.front().offset;
    for (const TiffBlock& block : blocks) {
        if (block.offset == 0 || block.offset != next)
            return {};
        next += block.rect.height * page.blockRowBytes();
    }
    return blocks.front().offset;
}

void checkDataPresent(TiffHandle& tiff) {
    const bool tiled = TIFFIsTiled(tiff.get()) != 0;
    const std::uint32_t last = (tiled ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get())) - 1;
    const std::uint64_t offset = TIFFGetStrileOffset(tiff.get(), last);
    std::uint64_t length = TIFFGetStrileByteCount(tiff.get(), last);
    if (!tiled && tiff.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE) {
        const auto height = tiff.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        const std::uint32_t rows = (height - 1) % std::max(1U, tiff.tag<std::uint32_t>(TIFFTAG_ROWSPERSTRIP)) + 1;
        length = std::min(length, TIFFVStripSize64(tiff.get(), rows));
    }
    tiff.check(tiff.file().holds(offset, length));
}

} // namespace pixtally
