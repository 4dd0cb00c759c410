#pragma once

#include "core/io/decode/HeaderTree.h"
#include "core/io/decode/Record.h"

#include <array>

// The segments of a CZI file.
namespace pixtally {

inline constexpr const char* cziFormat = "CZI";

// Along Z, T and the rarer dimensions that make frames, in the order of cziFrameLetters.
inline constexpr std::string_view cziFrameLetters = "ZTHRIVB";
using CziPlace = std::array<int, cziFrameLetters.size()>;

// One plane of a subblock: a tile of one channel of one frame.
struct CziTile {
    std::uint64_t position = 0; // Of the subblock in the file.
    int pixelType = 0;
    int compression = 0;
    PixelRect rect; // In pixels of the full resolution, from the file's origin.
    Size stored;    // Smaller than that on a pyramid's levels.
    int scene = 0;
    int channel = 0;
    int order = 0; // The M index. Where tiles overlap, the highest is seen.
    CziPlace place{};
    // Line scans keep several planes in one subblock.
    int plane = 0;
    int planeCount = 1;
};

struct CziDirectory {
    std::vector<CziTile> tiles; // At least one.
    HeaderNode metadata;
    std::vector<double> timeStamps; // In seconds, for each T; or none.
};

CziDirectory readCziDirectory(SourceFile& file);

struct CziSubblock {
    std::uint64_t tagsStart = 0;
    std::uint64_t dataStart = 0;
    std::uint64_t dataBytes = 0;
};

// Throws if it is not wholly in the file.
CziSubblock findCziSubblock(SourceFile& file, std::uint64_t position);

// What the microscope noted as it took the tile. Empty if that is missing or broken.
HeaderNode readCziTags(SourceFile& file, const CziTile& tile);

} // namespace pixtally
