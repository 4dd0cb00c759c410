#include "core/compute/ChannelMeasurement.h"

namespace pixtally {
namespace {

Scan firstScan(const ChannelViewPtr& view, std::optional<RegionId> region, const BinKeysPtr& bins) {
    const SampleType type = view->info.type;
    if (isNarrow(type))
        return {view, region, everyKey(type), false};
    // A stack's bins are known only after its first pass. Without bins, a scan counts by the keys' top 16 bits, which
    // starts the search for the percentiles and so saves a pass.
    if (view->isOfStack() || !bins)
        return {view, region, KeyWindow::over(finiteKeys(type), 16), true};
    return {view, region, bins, true};
}

} // namespace

ChannelMeasurement::ChannelMeasurement(const ChannelViewPtr& view, RegionId region, const BinKeysPtr& bins)
    : m_bins(bins), m_scan(firstScan(view, region, bins)) {}

void ChannelMeasurement::update(const Mask& mask, const BinKeysPtr& bins) {
    m_bins = bins;
    if (!mask.isCopyOf(m_scan.mask))
        dropPercentileSearch();
    const auto* countedBy = std::get_if<BinKeysPtr>(&m_scan.binning);
    if (countedBy != nullptr && (*countedBy)->bins != bins->bins)
        m_scan = firstScan(m_scan.view, m_scan.region, bins);
    m_scan.setMask(mask);
}

void ChannelMeasurement::nextScans(const std::vector<double>& percentiles, bool live, std::vector<Scan*>& scans) {
    if (m_ranks && m_ranks->percentiles() != percentiles)
        dropPercentileSearch();
    if (m_scan.isFinished() && !isNarrow(m_scan.view->info.type) && !live) {
        if (!m_ranks)
            startPercentileSearch(percentiles);
        if (std::ranges::all_of(m_percentileScans, &Scan::isFinished))
            planPercentileScans();
        for (Scan& scan : m_percentileScans)
            scans.push_back(&scan);
    }
    if (!m_scan.isFinished())
        scans.push_back(&m_scan);
}

void ChannelMeasurement::startPercentileSearch(const std::vector<double>& percentiles) {
    const Summary total = m_scan.tally.summaries.total();
    const std::optional<KeyRange> keys = keysIn(m_scan.view->info.type, {total.min, total.max});
    if (total.count == 0 || !keys)
        return;
    RankSearch& ranks = m_ranks.emplace(total.count, percentiles, *keys);
    if (const auto* window = std::get_if<KeyWindow>(&m_scan.binning)) {
        ranks.start(m_scan.tally.counts, *window);
        if (m_bins)
            m_scan.countStackAgain(m_bins);
    } else {
        ranks.start(m_scan.tally.counts, *std::get<BinKeysPtr>(m_scan.binning));
    }
}

// Takes in the histograms that have come back, and asks for the next ones.
void ChannelMeasurement::planPercentileScans() {
    if (!m_ranks)
        return;
    for (const Scan& scan : m_percentileScans)
        m_ranks->narrow(scan.tally.counts, std::get<KeyWindow>(scan.binning));
    m_percentileScans.clear();
    const SampleType type = m_scan.view->info.type;
    for (const KeyWindow& window : m_ranks->windows(m_scan.view->isOfStack())) {
        Scan& scan = m_percentileScans.emplace_back(m_scan.view, m_scan.region, window, false);
        scan.mask = m_scan.mask;
        scan.tiles = m_scan.view->inReadingOrder(
            m_scan.tally.summaries.tilesTouching({valueOf(type, window.keys.low), valueOf(type, window.keys.high)}));
    }
}

void ChannelMeasurement::dropPercentileSearch() {
    m_ranks.reset();
    m_percentileScans.clear();
}

ChannelResult ChannelMeasurement::result(const std::vector<double>& percentiles) const {
    const SampleRules& rules = m_scan.view->rules;
    if (isNarrow(rules.type))
        return resultOfValues(m_scan.tally, rules, m_bins.get(), percentiles);
    const RankSearch* ranks = m_ranks && m_percentileScans.empty() ? &*m_ranks : nullptr;
    return resultOfSlots(m_scan.tally, rules, m_bins.get(), ranks, percentiles.size());
}

} // namespace pixtally
