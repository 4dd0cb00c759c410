#pragma once

#include "core/compute/ChannelMeasurement.h"
#include "core/stats/AddedColumns.h"

#include <cmath>

namespace pixtally {

// Finds the figures of one channel of one region that build on its ordinary ones, such as those after sigma clipping.
// Where the counts of a narrow type do not hold them, each takes scans of a variation of the channel.
class ExtraMeasurement {
public:
    // The ordinary measurement is complete.
    ExtraMeasurement(const ChannelMeasurement& ordinary, Extras wanted);

    // Appends the scans that have to run next; none once all is found.
    void nextScans(std::vector<Scan*>& scans);
    // Those that have been found.
    void addTo(Statistics& figures) const;

private:
    ChannelMeasurement measurementOf(const ChannelViewPtr& view) const;
    void findPlace(std::optional<Scan>& scan, double value, const Tally& tally) const;
    void clipFurther(const Statistics& last);

    ChannelViewPtr m_view;
    RegionId m_region;
    Mask m_mask;
    Statistics m_figures;
    std::optional<ChannelMeasurement> m_distances;
    std::optional<ChannelMeasurement> m_unnarrowed;
    std::optional<ChannelMeasurement> m_clipping;
    ValueRange m_clipRange{-HUGE_VAL, HUGE_VAL};
    int m_clipRounds = 0;
    std::array<std::optional<Scan>, 2> m_places; // Of the minimum and the maximum.
};

} // namespace pixtally
