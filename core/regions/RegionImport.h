#pragma once

#include "core/regions/MaskFileCache.h"

namespace pixtally {

enum class RegionFileKind : std::uint8_t { Mask, Labels, Rois };

struct ImportedRegions {
    std::vector<Region> regions; // With ids and colours left for the caller.
    Notices notices;             // On how the file was read. Those on where its regions lie come from Placement.
    MaskFrames maskFrames;       // The frame that was read of a mask stack.
};

// For any images. A mask stays in its file, which is not opened yet.
ImportedRegions importRegions(RegionFileKind kind, const QString& path, const Progress& progress = {});

// For the image with this frame. Masks and labels must fit it on the stored or the seen grid, and only a mask with
// several frames stays in its file.
ImportedRegions importRegionsFor(const FrameLayout& frame, RegionFileKind kind, const QString& path,
                                 const Progress& progress = {});

} // namespace pixtally
