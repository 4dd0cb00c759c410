#pragma once

#include "core/compute/Scan.h"

namespace pixtally {

// Measures one channel of one region, in a frame or in a pooled stack: says which scans that takes, and makes the
// figures from their tallies. It keeps the tallies, so that after an edit only the changed tiles are read.
class ChannelMeasurement {
public:
    // The bins are null until they are chosen, and where no histogram is wanted.
    ChannelMeasurement(const ChannelViewPtr& view, RegionId region, const BinKeysPtr& bins);

    // Keeps what still holds for this mask and these bins.
    void update(const Mask& mask, const BinKeysPtr& bins);
    // Appends the scans that have to run next; none once result() can be taken.
    void nextScans(const std::vector<double>& percentiles, bool live, std::vector<Scan*>& scans);
    // Whether result() can be taken already, if without the median and percentiles.
    bool hasFigures() const { return m_scan.isFinished(); }
    ChannelResult result(const std::vector<double>& percentiles) const;

    const Scan& scan() const { return m_scan; }
    const Tally& tally() const { return m_scan.tally; }

private:
    void startPercentileSearch(const std::vector<double>& percentiles);
    void planPercentileScans();
    void dropPercentileSearch();

    BinKeysPtr m_bins;
    Scan m_scan; // Gives every figure of a narrow channel, and all but the median and percentiles of a wide one.
    // For wide channels: the search for the median and percentiles, and the histograms that it waits for.
    std::optional<RankSearch> m_ranks;
    std::vector<Scan> m_percentileScans;
};

} // namespace pixtally
