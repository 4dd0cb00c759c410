#pragma once

#include "core/image/Frame.h"
#include "core/image/Progress.h"

namespace pixtally {

// A picture that is made band by band while it is written, so that it is never whole in memory.
struct Raster {
    Size size;
    SampleType type = SampleType::UInt8;
    int channels = 1;
    bool isRgb = false; // The first three channels are red, green and blue.
    bool lastIsAlpha = false;
    Orientation orientation = Orientation::Normal;
    const char* software = nullptr; // Names the program in the file, if set.
    // These two are for TIFF only. Without names, readers give the channels their standard ones.
    std::optional<PixelSize> pixelSize;
    std::vector<std::string> channelNames;
    // The picture's row 0 is this row of the source, so that bands can follow the source's tile rows.
    int sourceTop = 0;
    // Fills the picture's rows top..top + rows, channels interleaved, into zeroed memory.
    std::function<void(int top, int rows, std::byte* band)> fill;

    std::size_t rowBytes() const { return sampleBytes(type) * channels * size.width; }
};

// Hands the rows to a writer, from the top. The writer may change them.
void forEachRow(const Raster& raster, const Progress& progress, const std::function<void(int y, std::byte*)>& write);

} // namespace pixtally
