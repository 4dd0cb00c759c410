#pragma once

#include "app/document/OpenImage.h"
#include "core/compute/Engine.h"

namespace pixtally {

// Quick answers about one frame that is not in memory, where exact ones would take a pass over it.
class Estimator {
public:
    // What stands in for the automatic bins. Their range is that of some tiles of the coarsest and the measured level.
    // Nothing where they do not depend on the values.
    std::optional<BinSettings> sampledBins(Engine& engine, const OpenImage& image, const Settings& settings,
                                           const Progress& progress);

    // The figures of one of the request's regions on a coarser level, with counts scaled up to the request's frame.
    // Null if no level suits.
    RegionResult estimate(Engine& engine, const OpenImage& image, const Request& request, const RegionMask& region,
                          const Progress& progress);

private:
    struct Estimate {
        RegionMask region;
        RegionResult result;
    };

    std::optional<Settings> m_sampledWith;
    std::vector<std::optional<ValueRange>> m_extremes; // For each channel.
    Settings m_estimatedWith;
    std::map<RegionId, Estimate> m_estimates;
};

} // namespace pixtally
