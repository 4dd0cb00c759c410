#pragma once

#include "core/compute/Request.h"
#include "core/io/exchange/MaskFiles.h"

#include <deque>
#include <map>
#include <mutex>

namespace pixtally {

// Turns regions into the masks for one frame after another. Any number of threads may use it at once.
class RegionMasks {
public:
    // No region means the whole frame.
    explicit RegionMasks(std::vector<Region> regions);

    // A mask that does not fit gives an Error that names no file, as the fault may as well be the image's.
    std::vector<RegionMask> forFrame(Size size, int frame, int frameCount, const Progress& progress);

private:
    const std::vector<RegionMask>& rasterised(Size size);
    Mask fromFile(const std::string& path, Size size, int frame, int frameCount, const Progress& progress);

    std::vector<Region> m_regions;
    std::mutex m_mutex;
    std::deque<std::vector<RegionMask>> m_recentSizes; // Mask files are empty here.
    std::map<std::string, MaskReader> m_readers;
};

} // namespace pixtally
