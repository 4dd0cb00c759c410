#include "core/regions/RegionMasks.h"

namespace pixtally {

RegionMasks::RegionMasks(const std::vector<Region>& regions, std::optional<RegionId> background, Settings settings,
                         bool pooled)
    : m_background(background), m_settings(std::move(settings)), m_pooled(pooled) {
    m_regions.reserve(regions.size());
    for (const Region& region : regions)
        m_regions.push_back(std::make_shared<const Region>(region));
}

Placement& RegionMasks::placementFor(const FrameLayout& frame) {
    constexpr std::size_t gridsKept = 4;
    for (Placement& placement : m_recent) {
        if (placement.frame().size == frame.size && placement.frame().orientation == frame.orientation)
            return placement;
    }
    if (m_recent.size() == gridsKept)
        m_recent.pop_front();
    return m_recent.emplace_back();
}

FrameMasks RegionMasks::forFrame(const FrameLayout& frame, const Progress& progress) {
    const std::lock_guard lock(m_mutex);
    Placement& placement = placementFor(frame);
    placement.update(m_regions, frame, m_settings, m_files.read(maskPathsOf(m_regions), frame, progress));
    placement.requireAllFit();
    return {placement.masks(m_background, m_pooled), placement.notices()};
}

} // namespace pixtally
