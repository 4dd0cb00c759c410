#pragma once

#include "core/io/exchange/RoiRecord.h"
#include "core/regions/MaskFileCache.h"
#include "core/stats/Settings.h"

namespace pixtally {

enum class RegionFileKind : std::uint8_t { Mask, Labels, Rois };

struct ImportedRegions {
    std::vector<Region> regions; // With ids and colours left for the caller.
    Notices notices;             // On how the file was read. Those on where its regions lie come from Placement.
    MaskFrames maskFrames;       // The frame that was read of a mask stack.
    std::optional<RoiLine> line; // Only for one image.
    RegionOrigin lineOrigin;
};

// For any images. A mask stays in its file, which is not opened yet. Labels give one for each value of any frame.
ImportedRegions importRegions(RegionFileKind kind, const QString& path, const Progress& progress = {});

// A mask or ROIs, for the image with this frame. A mask must fit it on the stored or the seen grid, and stays in its
// file only if it has several frames.
ImportedRegions importRegionsFor(const FrameLayout& frame, RegionFileKind kind, const QString& path,
                                 const Progress& progress = {});

// Whether the frame's layout needs its coordinates for the region.
bool needsCoordinates(const Region& region);

// The regions as a Placement takes them: ShapesOfFile and LabelOfFile become what they are on this frame.
std::vector<RegionPtr> regionsOn(const FrameLayout& frame, std::vector<RegionPtr> regions,
                                 std::optional<RegionGrid> grid, Notices& notices);

} // namespace pixtally
