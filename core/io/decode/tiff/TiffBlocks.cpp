#include "core/io/decode/tiff/TiffBlocks.h"

#include "core/io/decode/Limits.h"

namespace pixtally {

std::vector<TiffExtent> listExtents(TiffHandle& tiff, const TiffPage& page) {
    const std::uint64_t count = page.blockCount();
    tiff.check(count == (page.tiled ? TIFFNumberOfTiles(tiff.get()) : TIFFNumberOfStrips(tiff.get())) &&
               count <= tiff.file().size());
    requireMemory(2.0 * static_cast<double>(count * sizeof(TiffExtent)));
    std::vector<TiffExtent> extents(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        extents[index] = tiff.extent(index);
        if (extents[index].offset != 0)
            extents[index].offset += page.dataShift;
        tiff.check();
    }
    return extents;
}

std::optional<std::uint64_t> plainRunOffset(TiffHandle& tiff, const TiffPage& page) {
    if (page.compression != COMPRESSION_NONE || page.tiled || page.viaRgba)
        return {};
    const std::vector<TiffExtent> strips = listExtents(tiff, page);
    std::uint64_t next = strips.front().offset;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        if (strips[i].offset == 0 || strips[i].offset != next)
            return {};
        const auto top = static_cast<int>(i % page.blocksPerPlane()) * page.block.height;
        next += std::min(page.block.height, page.size.height - top) * page.blockRowBytes();
    }
    tiff.check(tiff.file().holds(strips.front().offset, next - strips.front().offset));
    return strips.front().offset;
}

void checkDataPresent(TiffHandle& tiff) {
    if (TIFFIsTiled(tiff.get()) != 0) {
        tiff.check();
        return;
    }
    auto [offset, length] = tiff.extent(TIFFNumberOfStrips(tiff.get()) - 1);
    if (tiff.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE) {
        const auto height = tiff.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH);
        const std::uint32_t rows = (height - 1) % std::max(1U, tiff.tag<std::uint32_t>(TIFFTAG_ROWSPERSTRIP)) + 1;
        length = std::min(length, TIFFVStripSize64(tiff.get(), rows));
    }
    tiff.check(tiff.file().holds(offset, length));
}

} // namespace pixtally
