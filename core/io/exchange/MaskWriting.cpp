#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/PngWriter.h"
#include "core/io/exchange/TiffWriter.h"

namespace pixtally {
namespace {

// Sets the mask's pixels to 255, in an area of whole tiles in one row.
void paint(const Mask& mask, PixelRect area, std::byte* pixels) {
    const TileGrid& grid = mask.grid();
    for (int index = grid.tileAt(area.x, area.y), last = grid.tileAt(area.right() - 1, area.y); index <= last;
         ++index) {
        const MaskTile* tile = mask.tile(index);
        if (tile == nullptr)
            continue;
        std::byte* corner = pixels + grid.tileRect(index).x - area.x;
        for (std::size_t word = 0; word < tile->bits.size(); ++word) {
            const std::size_t offset = word / maskWordsPerRow * area.width + word % maskWordsPerRow * 64;
            std::uint64_t bits = tile->bits[word];
            for (int x = 0; bits != 0;) {
                const int gap = std::countr_zero(bits);
                const int run = std::countr_one(bits >> gap);
                std::fill_n(corner + offset + x + gap, run, std::byte{255});
                x += gap + run;
                bits = x < 64 ? bits >> (gap + run) : 0;
            }
        }
    }
}

} // namespace

Raster maskRaster(Size size, SampleType type, bool inTiles, decltype(Raster::fill) fill) {
    return {.size = size,
            .type = type,
            .software = ownMaskMark,
            .tileBandColumns = inTiles ? std::optional(TileGrid(size).columns()) : std::nullopt,
            .fill = std::move(fill)};
}

void writeMaskRaster(const QString& path, const Raster& raster, const Progress& progress) {
    if (hasTiffEnding(path)) {
        TiffWriter writer(path, raster, 1);
        writer.addPage(raster, progress);
        writer.commit();
    } else if (path.endsWith(u".png", Qt::CaseInsensitive)) {
        if (sampleBytes(raster.type) > 2)
            throw Error(ErrorCode::CannotWrite, {}, "PNG holds labels from 1 to 65535 only; use .tif");
        writePng(path, raster, progress);
    } else {
        throw Error(ErrorCode::CannotWrite, {}, "the name must end in .png or .tif").inFile(path.toStdString());
    }
}

void writeMask(const QString& path, const Mask& mask, const Progress& progress, bool inTiles) {
    const auto fill = [&](PixelRect area, std::byte* pixels) { paint(mask, area, pixels); };
    writeMaskRaster(path, maskRaster(mask.size(), SampleType::UInt8, inTiles, fill), progress);
}

} // namespace pixtally
