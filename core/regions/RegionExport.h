#pragma once

#include "core/io/exchange/RoiRecord.h"
#include "core/regions/Placement.h"

#include <QStringList>

namespace pixtally {

// ImageJ's, QuPath's and DS9's, and those of a label image.
QStringList outlineEndings();
QStringList labelEndings();

// That of the profile, if it has one.
std::optional<RoiLine> profileLineOf(const Settings& settings);

struct RegionExport {
    std::vector<PlacedRegion> regions;
    std::optional<RoiLine> line;
    Orientation orientation = Orientation::Normal; // The image's.
    bool inTiles = false;                          // For a label image, as for a mask.
};

// Writes them atomically, in the format of the path's ending, and says what that could not hold. Read again, the file
// gives the same pixels.
Notices writeRegions(const QString& path, const RegionExport& what, const Progress& progress = {});

} // namespace pixtally
