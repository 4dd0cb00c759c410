#pragma once

#include "core/image/TileGrid.h"
#include "core/io/decode/tiff/TiffHandle.h"

namespace pixtally {

// As much of a directory as tells what part it plays in the file.
struct TiffDirectory {
    std::uint64_t offset = 0;
    Size size;
    int samplesPerPixel = 1;
    bool isTiled = false;
    bool isReduced = false; // Flagged as a thumbnail or a level of a pyramid.
    bool isMask = false;
    std::optional<int> mask; // The directory that says which of this one's pixels are valid.

    bool isPicture() const { return !isReduced && !isMask; }
    bool isSmallerCopyOf(const TiffDirectory& other) const;
};

using TiffDirectories = std::vector<TiffDirectory>;

// The file's chain of directories, from the handle's on. Throws if the data of any is cut short.
TiffDirectories scanDirectories(TiffHandle& tiff);
// Those that hang below one of the chain.
TiffDirectories scanSubdirectories(TiffHandle& tiff, const TiffDirectory& parent);

// The numbers of the directories that are flagged as nothing else.
std::vector<int> picturesAmong(const TiffDirectories& directories);

} // namespace pixtally
