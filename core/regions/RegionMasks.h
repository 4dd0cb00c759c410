#pragma once

#include "core/regions/Placement.h"

#include <list>
#include <mutex>

namespace pixtally {

struct FrameMasks {
    std::vector<RegionMask> masks;
    Notices notices;
};

// The masks of fixed regions for one frame after another, as a batch needs them. Any number of threads may use it.
class RegionMasks {
public:
    // No region means the whole frame.
    RegionMasks(const std::vector<Region>& regions, std::optional<RegionId> background, Settings settings, bool pooled);

    // Reads the mask files. Throws as Placement::requireAllFit() does.
    FrameMasks forFrame(const FrameLayout& frame, const Progress& progress = {});

private:
    Placement& placementFor(const FrameLayout& frame);

    std::vector<RegionPtr> m_regions;
    std::optional<RegionId> m_background;
    Settings m_settings;
    bool m_pooled;

    std::mutex m_mutex;
    MaskFileCache m_files;
    std::list<Placement> m_recent; // One for each grid, as a folder may alternate between a few sizes.
};

} // namespace pixtally
