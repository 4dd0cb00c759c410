#pragma once

#include "core/regions/LabelPlacement.h"
#include "core/regions/Placement.h"
#include "core/regions/RegionsByImage.h"

#include <list>
#include <mutex>

namespace pixtally {

// Regions that are the objects of a plane, and have no masks.
struct LabelRegions {
    LabelPlanePtr plane;
    std::vector<RegionId> ids; // For each object; 0 for one that is not measured here.
};

struct FrameMasks {
    std::vector<RegionMask> masks; // If there are labels, by rising id.
    Notices notices;
    std::vector<LabelRegions> labels;
};

// The masks of fixed regions for one frame after another, as a batch needs them. Any number of threads may use it.
class RegionMasks {
public:
    // No region means the whole frame. Labels that get no masks can be measured only one frame at a time, and without
    // histograms.
    RegionMasks(const std::vector<Region>& regions, std::optional<RegionId> background, Settings settings, bool pooled,
                bool masksLabels = true);

    // Reads the mask files. Throws as Placement::requireAllFit() does.
    FrameMasks forFrame(const FrameLayout& frame, const Progress& progress = {}, const QString& image = {});

private:
    struct Label {
        std::int64_t number;
        RegionId id;
        bool inverted;
    };
    struct LabelFile {
        std::shared_ptr<LabelReader> reader;
        std::vector<Label> labels;
        LabelPlanePtr maskedPlane; // The last one, and the masks that it gave.
        std::vector<RegionMask> masks;
    };

    Placement& placementFor(const FrameLayout& frame);
    void addLabels(LabelFile& file, const LabelFrame& labels, FrameMasks& placed) const;

    std::optional<RegionsByImage> m_regions;
    std::optional<RegionId> m_background;
    Settings m_settings;
    bool m_pooled;
    bool m_masksLabels;
    std::vector<LabelFile> m_labelFiles;

    std::mutex m_mutex;
    MaskFileCache m_files;
    std::list<Placement> m_recent; // One for each grid, as a folder may alternate between a few sizes.
};

} // namespace pixtally
