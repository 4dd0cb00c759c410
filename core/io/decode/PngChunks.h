#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/Palette.h"

#include <png.h>

namespace pixtally {

inline constexpr const char* pngFormat = "PNG";

// What the chunks that libpng has read so far say about the pixels.
class PngChunks {
public:
    PngChunks(png_structp png, png_infop info) : m_png(png), m_info(info) {}

    std::optional<Palette> palette(bool keepsIndices) const;
    // From sCAL, which gives the subject's scale. pHYs is for printing.
    std::optional<PixelSize> pixelSize(Notices& notices) const;
    // From pCAL, for an image of that many channels of that depth.
    std::optional<Calibration> calibration(int channels, int depth) const;
    // From sBIT: the most that any channel but alpha uses, else 0.
    int significantBits() const;
    // From tRNS: the samples of the one colour that is transparent. Empty if there is none, and for a palette.
    std::vector<double> colorKey() const;
    QByteArrayView exif() const;
    Metadata metadata() const;

private:
    png_structp m_png;
    png_infop m_info;
};

} // namespace pixtally
