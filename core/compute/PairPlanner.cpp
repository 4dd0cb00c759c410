#include "core/compute/PairPlanner.h"

#include "core/stats/BinRules.h"

#include <cmath>
#include <utility>

namespace pixtally {

PairExtremes pairExtremes(const Request& request, const MeasureStep& measure) {
    const Settings& settings = request.settings;
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, settings);
    PairExtremes extremes;
    if (!request.wantsHistograms ||
        !(binsNeedExtremes(settings.bins, channels, 0) || binsNeedExtremes(settings.bins, channels, 1)))
        return extremes;
    const Result result = measure("extremes", {.frame = request.frame,
                                               .settings = {settings.processing, settings.channels},
                                               .regions = {{1, Mask::full(request.frame->size())}},
                                               .live = true,
                                               .wantsHistograms = false});
    if (!result.failures.empty())
        throw result.failures.begin()->second.inFindingTheRange();
    for (std::size_t side = 0; side < 2; ++side) {
        if (const Statistics& figures = (*result.regions.front())[side].statistics; figures.count > 0)
            extremes[side] = ValueRange{*figures.min, *figures.max};
    }
    return extremes;
}

std::vector<Bins> pairBins(const Request& request, const PairExtremes& extremes) {
    if (!request.wantsHistograms)
        return {};
    if (request.settings.bins.count > maxJointBins)
        throw Error(ErrorCode::TooManyJointBins, {std::to_string(maxJointBins)});
    return chooseBins(request.settings.bins, measuredChannels(*request.frame, request.settings), extremes);
}

ChannelPair channelPair(const Request& request, std::vector<Bins> bins) {
    std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    // Two colours of a mosaic are paired within the 2 x 2 cells that have both.
    const Size size{std::min(channels[0].size.width, channels[1].size.width),
                    std::min(channels[0].size.height, channels[1].size.height)};
    ChannelPair pair{.bins = std::move(bins)};
    for (std::size_t side = 0; side < 2; ++side) {
        channels[side].size = size;
        pair.views[side] = makeView(*request.frame, request.settings, channels[side]);
    }
    return pair;
}

std::optional<std::array<double, 2>> pairThresholds(const Request& request, const MeasureStep& measure) {
    if (request.settings.pair.thresholds)
        return request.settings.pair.thresholds;
    const std::vector<ChannelInfo> channels = measuredChannels(*request.frame, request.settings);
    const std::optional<double> a = automaticLevel(request, {channels[0]}, Threshold::Method::Otsu, measure);
    const std::optional<double> b = automaticLevel(request, {channels[1]}, Threshold::Method::Otsu, measure);
    return a && b ? std::optional(std::array{*a, *b}) : std::nullopt;
}

Result PairPlanner::measure(const Request& request, const ChannelPair& pair, PairScanner& scanner,
                            const Progress& progress) {
    // The progress may lead here again, so nothing of this is used across it.
    const Question question{request.frame, request.settings, pair.bins, pair.thresholds};
    const bool keepsTallies = m_keepsTallies;
    std::map<RegionId, Region> known = std::exchange(m_regions, {});
    if (question != m_question)
        known.clear();

    std::map<RegionId, Region> regions;
    Result result{measuredChannels(*request.frame, request.settings), pair.bins};
    ChannelPair unnarrowed = pair;
    unnarrowed.views = {withoutThreshold(pair.views[0]), withoutThreshold(pair.views[1])};
    for (const RegionMask& wanted : request.regions) {
        Region region = std::move(known[wanted.id]);
        if (!region.result || region.isBackground != wanted.isBackground)
            region = {wanted.isBackground, {.mask = Mask(wanted.mask.size()), .isEdited = keepsTallies}};
        PairResultPtr& figures = result.pairs.emplace_back();
        if (!region.result || !wanted.mask.isCopyOf(region.tally.mask)) {
            if (request.quick && !request.frame->isInMemory() &&
                wanted.mask.tilesDifferentFrom(region.tally.mask).size() > quickTiles) {
                regions[wanted.id] = std::move(region);
                continue;
            }
            try {
                scanner.update(region.tally, wanted.isBackground ? unnarrowed : pair, wanted.mask, progress);
            } catch (const Error& error) {
                if (!error.place())
                    throw;
                result.failures.emplace(wanted.id, error);
                continue;
            }
            const auto given = [](double level) { return std::isnan(level) ? std::nullopt : std::optional(level); };
            region.result = std::make_shared<const PairResult>(PairResult{
                region.tally.total(), {given(pair.thresholds[0]), given(pair.thresholds[1])}, region.tally.cells});
        }
        figures = region.result;
        if (keepsTallies)
            regions[wanted.id] = std::move(region);
    }
    m_question = question;
    m_regions = std::move(regions);
    return result;
}

} // namespace pixtally
