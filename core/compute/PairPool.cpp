#include "core/compute/PairPool.h"

#include "core/stats/BinRules.h"

#include <utility>

namespace pixtally {
namespace {

PairResultPtr merged(PairResult total, const PairResult& more) {
    total.sums.merge(more.sums);
    total.cells.add(more.cells);
    for (std::size_t side = 0; side < 2; ++side) {
        if (total.thresholds[side] != more.thresholds[side])
            total.thresholds[side].reset();
    }
    return std::make_shared<const PairResult>(std::move(total));
}

} // namespace

void PairPool::add(Request request, const MeasureStep& measure, const MeasureFrame& measureFrame) {
    request.settings = forPair(*request.frame, request.settings);
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    if (m_result.channels.empty()) {
        m_result.channels = channels;
        if (!request.wantsHistograms)
            m_bins.emplace();
    }
    const auto kindOf = [](const ChannelInfo& channel) { return std::pair(channel.name, channel.type); };
    if (!std::ranges::equal(channels, m_result.channels, {}, kindOf, kindOf))
        throw Error(ErrorCode::FramesDiffer, {std::to_string(m_frame)});
    ++m_frame;
    if (!m_bins) {
        const PairExtremes own = pairExtremes(request, measure);
        widen(m_extremes[0], own[0]);
        widen(m_extremes[1], own[1]);
        m_result.bins = pairBins(request, m_extremes);
        return;
    }
    const Result own = measureFrame(request, *m_bins);
    m_result.failures.insert(own.failures.begin(), own.failures.end());
    if (m_result.pairs.empty()) {
        m_result.pairs = own.pairs;
        return;
    }
    for (std::size_t region = 0; region < own.pairs.size(); ++region) {
        PairResultPtr& total = m_result.pairs.at(region);
        total = total && own.pairs[region] ? merged(*total, *own.pairs[region]) : nullptr;
    }
}

bool PairPool::needsAnotherPass() {
    m_frame = 0;
    return !std::exchange(m_bins, m_result.bins).has_value();
}

} // namespace pixtally
