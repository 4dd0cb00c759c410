#pragma once

#include "core/compute/Scan.h"

namespace pixtally {

// Leads one channel of one region to its figures, and keeps what makes the next edit cheap.
class Meter {
public:
    // Narrow channels do not need the bins here, and keep their tally whatever the bins are.
    Meter(const ChannelViewPtr& view, const BinKeysPtr& bins, const Mask& mask);

    void aim(const Mask& mask, const BinKeysPtr& bins);
    // Appends the scans that have to run next; none once result() can be taken.
    void nextScans(const std::vector<double>& percentiles, bool live, std::vector<Scan*>& scans);
    ChannelResult result(const BinKeys& bins, const std::vector<double>& percentiles) const;

    const Tally& tally() const { return m_scan.tally; }

private:
    void refine(const std::vector<double>& percentiles);

    Scan m_scan;
    // For wide channels: the search for the percentiles, and the histograms that it waits for.
    std::optional<RankSearch> m_ranks;
    std::vector<Scan> m_refinements;
};

} // namespace pixtally
