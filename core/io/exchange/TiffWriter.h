#pragma once

#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Raster.h"

struct tiff;

namespace pixtally {

// Writes pages in strips, which more programs read than tiles. Atomic.
class TiffWriter {
public:
    // The bytes of all pages' samples decide between TIFF and BigTIFF.
    TiffWriter(const QString& path, std::uint64_t expectedBytes);

    // Integer samples, that is masks and labels, are deflated; floats would hardly shrink.
    void addPage(const Raster& raster, const Progress& progress);
    void commit();

private:
    void describe(const Raster& raster);

    AtomicFile m_file;
    QString m_cause; // libtiff's first complaint.
    std::unique_ptr<tiff, void (*)(tiff*)> m_tiff;
};

bool hasTiffEnding(const QString& path);

} // namespace pixtally
