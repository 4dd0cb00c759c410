#include "core/io/exchange/Raster.h"

namespace pixtally {

void forEachRow(const Raster& raster, const Progress& progress, const std::function<void(int y, std::byte*)>& write) {
    std::vector<std::byte> band;
    for (int top = 0; top < raster.size.height;) {
        reportProgress(progress, static_cast<double>(top) / raster.size.height);
        const int rows = std::min(tileSide - (top + raster.sourceTop) % tileSide, raster.size.height - top);
        band.assign(raster.rowBytes() * rows, std::byte{0});
        raster.fill(top, rows, band.data());
        for (int row = 0; row < rows; ++row)
            write(top + row, band.data() + raster.rowBytes() * row);
        top += rows;
    }
}

} // namespace pixtally
