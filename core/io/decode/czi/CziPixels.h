#pragma once

#include "core/io/decode/blocks/BlockedImage.h"
#include "core/io/decode/czi/CziDirectory.h"

namespace pixtally {

struct CziPixelType {
    const char* name;
    SampleType type;
    int samples; // 1; or B, G, R and perhaps A.

    std::size_t bytes() const { return sampleBytes(type) * samples; }
};

// These two throw for what is not read.
CziPixelType cziPixelType(int code);
void checkCziCompression(int code);

// A tile on a level of its image.
struct PlacedTile {
    CziTile tile;
    PixelRect rect; // It has the stored size, and may reach beyond the level.
};

// One channel of a frame, as one plane or as R, G, B and A. Later tiles cover earlier ones, and the rest is 0.
BlockedImage cziMosaic(SourceFile& file, Size size, CziPixelType pixels, std::vector<PlacedTile> tiles);

} // namespace pixtally
