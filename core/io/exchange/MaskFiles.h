#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/mask/Region.h"

#include <QString>

namespace pixtally {

// As many as a 16-bit label image can tell apart.
inline constexpr std::size_t maxLabelCount = 65535;

// Keeps a mask file open for many frames, and decodes a one-frame mask only once. One thread at a time.
class MaskReader {
public:
    explicit MaskReader(const QString& path) : m_file(path) {}

    // As readMask().
    Mask read(Size size, int frame, int frameCount, const Progress& progress = {});

private:
    ImageFile m_file;
    std::optional<int> m_lastFrame;
    Mask m_last;
};

// The pixels where any colour channel is non-zero and alpha, if any, is too.
// Throws unless the file has this size, and one frame or frameCount of them.
Mask readMask(const QString& path, Size size, int frame, int frameCount, const Progress& progress = {});

// 8-bit 0 and 255, atomically, as PNG or TIFF by the path's ending.
void writeMask(const QString& path, const Mask& mask, const Progress& progress = {});

// A region for each non-zero value, ascending and named by it, with ids and colours left for the caller.
// Throws unless the file has the size, if one is given.
std::vector<Region> readLabelImage(const QString& path, std::optional<Size> size, const Progress& progress = {});

// Mask i gets the value i + 1, later ones winning where they overlap. PNG or TIFF by the path's ending.
void writeLabelImage(const QString& path, const std::vector<Mask>& masks, const Progress& progress = {});

} // namespace pixtally
