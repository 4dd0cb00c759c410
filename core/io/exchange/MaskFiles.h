#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/io/exchange/Raster.h"
#include "core/mask/Region.h"

#include <QString>

namespace pixtally {

// Written as "Software" into masks and label images. It tells that they lie on their image's stored grid.
inline constexpr char ownMaskMark[] = "Pixtally";

// The origin of the regions that come from this frame of a mask or label image.
RegionOrigin originIn(ImageFile& file, const Frame& frame);

// One frame of a mask file, on that file's stored grid.
struct MaskFrame {
    Mask mask;
    RegionOrigin origin;
    Notices notices;
};

// Keeps a mask file open for many frames, and decodes a one-frame mask only once. One thread at a time.
class MaskReader {
public:
    explicit MaskReader(const QString& path) : m_file(path, {.paletteIndices = true}) {}

    int frameCount() const { return m_file.frameCount(); }
    // The mask for one of an image's frames. Throws unless the file has one frame, or as many as the image.
    MaskFrame read(int frame = 0, int imageFrameCount = 1, const Progress& progress = {});

private:
    MaskFrame decode(int frame, const Progress& progress);
    bool areAllFramesLike(const Mask& uniform, const Progress& progress);

    ImageFile m_file;
    std::optional<int> m_lastFrame;
    MaskFrame m_last;
    std::optional<bool> m_isUniform;
};

// 8-bit 0 and 255, atomically, as PNG or TIFF by the path's ending. Tiles are for the mask of an image that does not
// fit in memory, and make a TIFF a BigTIFF.
void writeMask(const QString& path, const Mask& mask, const Progress& progress = {}, bool inTiles = false);

// As that, for any picture of one channel.
void writeMaskRaster(const QString& path, const Raster& raster, const Progress& progress);
// Marked as lying on its image's stored grid.
Raster maskRaster(Size size, SampleType type, bool inTiles, decltype(Raster::fill) fill);

} // namespace pixtally
