#pragma once

#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/ImageJTags.h"

namespace pixtally {

// Writes float32 pages as a TIFF that ImageJ opens as a hyperstack. Atomic.
//
// ImageJ reads only the first directory and expects the pixels of all pages in one run, which libtiff cannot write. The
// other directories follow the pixels. Past 4 GiB they are left out, as ImageJ leaves them out: it reads no BigTIFF.
class HyperstackWriter {
public:
    // The frame gives the size, the channel names and the pixel size of all. Its samples are not read.
    HyperstackWriter(const QString& path, const Raster& frame, HyperstackShape shape);

    // One float32 channel of the frame's size, in the order of HyperstackShape.
    void addPage(const Raster& page, const Progress& progress);
    // After the last page.
    void commit();

private:
    // An entry of a TIFF directory. The value is the field's own if that has four bytes or fewer, else its offset.
    struct Field {
        std::uint16_t tag;
        std::uint16_t type;
        std::uint32_t count;
        std::uint32_t value;
    };

    void addField(std::uint16_t tag, std::uint16_t type, std::size_t count, QByteArrayView values);
    void addMetadata(const Raster& frame);
    QByteArray directory(std::int64_t page) const;
    std::uint64_t pageBytes() const { return sizeof(float) * m_size.width * m_size.height; }
    std::uint64_t directoryOffset(std::int64_t page) const;

    AtomicFile m_file;
    Size m_size;
    HyperstackShape m_shape;
    QByteArray m_head;               // All before the first directory: TIFF's header, and the fields' longer values.
    std::vector<Field> m_ownFields;  // Those that only the first directory has.
    std::uint64_t m_pixelOffset = 0; // Of the first page.
};

} // namespace pixtally
