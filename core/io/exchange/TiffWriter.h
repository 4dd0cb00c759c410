#pragma once

#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Raster.h"

struct tiff;

namespace pixtally {

// Writes pages in strips, which more programs read than tiles, unless they do not fit in memory. Atomic.
class TiffWriter {
public:
    // The first page and the number of them decide between TIFF and BigTIFF.
    TiffWriter(const QString& path, const Raster& first, int pageCount);

    // Integer samples, that is masks and labels, are deflated; floats would hardly shrink.
    void addPage(const Raster& raster, const Progress& progress);
    void commit();

private:
    void describe(const Raster& raster);
    void writeTiles(const Raster& raster, const Progress& progress);

    AtomicFile m_file;
    QString m_cause; // libtiff's first complaint.
    std::unique_ptr<tiff, void (*)(tiff*)> m_tiff;
};

bool hasTiffEnding(const QString& path);

} // namespace pixtally
