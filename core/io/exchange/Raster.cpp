#include "core/io/exchange/Raster.h"

namespace pixtally {

void forEachRow(const Raster& raster, const Progress& progress, const std::function<void(int y, std::byte*)>& write) {
    std::vector<std::byte> band;
    for (int top = 0; top < raster.size.height;) {
        reportProgress(progress, static_cast<double>(top) / raster.size.height);
        const int rows = std::min(tileSide - (top + raster.sourceTop) % tileSide, raster.size.height - top);
        band.assign(raster.rowBytes() * rows, std::byte{0});
        raster.fill({0, top, raster.size.width, rows}, band.data());
        for (int row = 0; row < rows; ++row)
            write(top + row, band.data() + raster.rowBytes() * row);
        top += rows;
    }
}

void forEachTile(const Raster& raster, const Progress& progress, const TileSink& write) {
    constexpr int mostAtOnce = 32;
    const TileGrid grid(raster.size);
    const std::size_t pixelBytes = sampleBytes(raster.type) * raster.channels;
    const std::vector<int> tiles = inBands(tilesIn(grid, wholeRect(raster.size)), grid, *raster.tileBandColumns);
    std::vector<std::byte> run;
    std::vector<std::byte> samples(tilePixels * pixelBytes);
    for (std::size_t first = 0, end = 0; first < tiles.size(); first = end) {
        reportProgress(progress, static_cast<double>(first) / static_cast<double>(tiles.size()));
        PixelRect area = grid.tileRect(tiles[end++]);
        for (; end < tiles.size() && end - first < mostAtOnce && tiles[end] == tiles[end - 1] + 1 &&
               area.right() < raster.size.width;
             ++end)
            area.width += grid.tileRect(tiles[end]).width;
        run.assign(area.size().area() * pixelBytes, std::byte{0});
        raster.fill(area, run.data());
        for (const int tile : std::span(tiles).subspan(first, end - first)) {
            const PixelRect rect = grid.tileRect(tile);
            if (rect.size().area() < tilePixels)
                std::ranges::fill(samples, std::byte{0});
            for (std::size_t y = 0; y < static_cast<std::size_t>(rect.height); ++y)
                std::copy_n(&run[(y * area.width + rect.x - area.x) * pixelBytes], rect.width * pixelBytes,
                            &samples[y * tileSide * pixelBytes]);
            write(tile, samples.data());
        }
    }
}

} // namespace pixtally
