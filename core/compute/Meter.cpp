#include "core/compute/Meter.h"

namespace pixtally {

Meter::Meter(const ChannelViewPtr& view, const BinKeysPtr& bins, const Mask& mask)
    : m_scan(fullScan(view, bins, mask)) {}

void Meter::aim(const Mask& mask, const BinKeysPtr& bins) {
    if (!mask.isCopyOf(m_scan.mask)) {
        m_ranks.reset();
        m_refinements.clear();
    }
    const auto* counted = std::get_if<BinKeysPtr>(&m_scan.binning);
    if (counted != nullptr && (*counted)->bins != bins->bins)
        m_scan = fullScan(m_scan.view, bins, mask);
    else
        m_scan.aim(mask);
}

void Meter::nextScans(const std::vector<double>& percentiles, bool live, std::vector<Scan*>& scans) {
    if (m_ranks && m_ranks->percentiles() != percentiles) {
        m_ranks.reset();
        m_refinements.clear();
    }
    if (m_scan.tilesLeft() > 0) {
        scans.push_back(&m_scan);
        return;
    }
    if (isNarrow(m_scan.view->info.type) || live)
        return;
    if (std::ranges::all_of(m_refinements, [](const Scan& scan) { return scan.tilesLeft() == 0; }))
        refine(percentiles);
    for (Scan& scan : m_refinements)
        scans.push_back(&scan);
}

void Meter::refine(const std::vector<double>& percentiles) {
    const SampleType type = m_scan.view->info.type;
    if (!m_ranks) {
        const Summary total = m_scan.tally.summaries.total();
        const std::optional<KeyRange> keys = total.count > 0 ? keysIn(type, {total.min, total.max}) : std::nullopt;
        if (!keys)
            return;
        m_ranks.emplace(total.count, percentiles, *keys);
        m_ranks->start(m_scan.tally.counts, *std::get<BinKeysPtr>(m_scan.binning));
    }
    for (const Scan& scan : m_refinements)
        m_ranks->narrow(scan.tally.counts, std::get<KeyWindow>(scan.binning));
    m_refinements.clear();
    for (const KeyWindow& window : m_ranks->windows()) {
        Scan& scan = m_refinements.emplace_back(m_scan.view, window, false);
        scan.mask = m_scan.mask;
        scan.tiles =
            m_scan.tally.summaries.tilesTouching({valueOf(type, window.keys.low), valueOf(type, window.keys.high)});
    }
}

ChannelResult Meter::result(const BinKeys& bins, const std::vector<double>& percentiles) const {
    const SampleRules& rules = m_scan.view->rules;
    if (isNarrow(rules.type))
        return resultOfValues(m_scan.tally, rules, bins, percentiles);
    const RankSearch* ranks = m_ranks && m_refinements.empty() ? &*m_ranks : nullptr;
    return resultOfSlots(m_scan.tally, m_scan.tally.summaries.total(), rules, bins.bins, ranks, percentiles.size());
}

} // namespace pixtally
