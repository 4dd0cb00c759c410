#pragma once

#include "core/image/Frame.h"
#include "core/image/TileWalk.h"

namespace pixtally {

// A picture that is made part by part while it is written, so that it is never whole in memory.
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
    // For a picture that does not fit in memory: a TIFF gets tiles, made down one band of this many after another.
    std::optional<int> tileBandColumns;
    // The picture's row 0 is this row of the source, so that bands can follow the source's tile rows.
    int sourceTop = 0;
    // Fills an area of the picture, row by row with the channels interleaved, into zeroed memory. The area begins at a
    // tile's corner, unless sourceTop is set.
    std::function<void(PixelRect area, std::byte* pixels)> fill;

    std::size_t rowBytes() const { return sampleBytes(type) * channels * size.width; }
};

// Hands the rows to a writer, from the top. The writer may change them.
void forEachRow(const Raster& raster, const Progress& progress, const std::function<void(int y, std::byte*)>& write);

// Hands the tiles to a writer, padded with zeros and with the channels interleaved.
void forEachTile(const Raster& raster, const Progress& progress, const TileSink& write);

} // namespace pixtally
