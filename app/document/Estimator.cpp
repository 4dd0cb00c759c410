#include "app/document/Estimator.h"

#include "core/mask/Resample.h"
#include "core/stats/BinRules.h"
#include "core/stats/FormulaScope.h"

#include <cmath>

namespace pixtally {
namespace {

// Each tile is a region of its own, so that one which cannot be read costs no other.
Request requestForSomeTiles(const FramePtr& frame, const Settings& settings, int perSide) {
    Request request{.frame = frame, .settings = settings, .live = true, .wantsHistograms = false};
    const TileGrid grid(frame->size());
    for (const int tile : spreadTiles(grid, perSide))
        request.regions.push_back({request.regions.size() + 1, Mask::rectangle(grid.size(), grid.tileRect(tile))});
    return request;
}

ChannelResult scaledUp(ChannelResult result, double factor) {
    const auto scale = [factor](std::uint64_t& count) { count = std::llround(static_cast<double>(count) * factor); };
    Statistics& figures = result.statistics;
    for (std::uint64_t* count : {&figures.count, &figures.excluded, &figures.below, &figures.above})
        scale(*count);
    std::ranges::for_each(result.histogram.counts, scale);
    if (figures.saturated)
        scale(*figures.saturated);
    if (figures.sum)
        *figures.sum *= factor;
    figures.integerSum.reset();
    return result;
}

} // namespace

std::optional<BinSettings> Estimator::sampledBins(Engine& engine, const OpenImage& image, const Settings& settings,
                                                  const Progress& progress) {
    const std::vector<ChannelInfo> channels = measuredChannels(*image.measured, settings);
    bool needsExtremes = false;
    for (std::size_t index = 0; index < channels.size(); ++index)
        needsExtremes = needsExtremes || binsNeedExtremes(settings.bins, channels, index);
    if (!needsExtremes)
        return std::nullopt;
    const Settings deciding{.processing = settings.processing, .channels = settings.channels};
    if (m_sampledWith != deciding) {
        // Averaging narrows the range, so the measured level is looked at too.
        const bool hasCoarser = !image.smallerLevels.empty() &&
                                image.smallerLevels.back()->size() != image.measured->size() &&
                                suitsAnyLevel(settings.processing);
        std::vector<Request> requests{requestForSomeTiles(image.measured, deciding, hasCoarser ? 4 : 8)};
        if (hasCoarser)
            requests.push_back(requestForSomeTiles(image.smallerLevels.back(), deciding, 8));
        std::vector<std::optional<ValueRange>> extremes(channels.size());
        for (const Result& result : engine.measureEach(requests, progress)) {
            for (const RegionResult& tile : result.regions) {
                for (std::size_t index = 0; tile && index < channels.size(); ++index) {
                    if (const Statistics& figures = (*tile)[index].statistics; figures.count > 0)
                        widen(extremes[index], ValueRange{*figures.min, *figures.max});
                }
            }
        }
        m_extremes = extremes;
        m_sampledWith = deciding;
    }
    const std::vector<Bins> bins = chooseBins(settings.bins, channels, m_extremes);
    if (!settings.bins.arePerChannel())
        return BinSettings{bins.front().count, bins.front().range, settings.bins.perChannel};
    BinSettings own{.count = settings.bins.count, .perChannel = true};
    for (const Bins& each : bins)
        own.ranges.emplace_back(each.range);
    return own;
}

RegionResult Estimator::estimate(Engine& engine, const OpenImage& image, const Request& request,
                                 const RegionMask& region, const Progress& progress) {
    if (std::exchange(m_estimatedWith, request.settings) != request.settings)
        m_estimates.clear();
    std::erase_if(m_estimates, [&](const auto& entry) {
        return std::ranges::count(request.regions, entry.first, &RegionMask::id) == 0;
    });
    if (const auto known = m_estimates.find(region.id); known != m_estimates.end() &&
                                                        known->second.region.mask.isCopyOf(region.mask) &&
                                                        known->second.region.isBackground == region.isBackground)
        return known->second.result;

    const PixelRect area = resampled(region.mask.bounds(), request.frame->size(), image.frame->size());
    FramePtr level = image.levelForGlance(area, 24, request.settings.processing);
    if (!level)
        level = image.levelForGlance(area, 256, request.settings.processing);
    RegionResult result;
    const bool hasTypedRange =
        !request.settings.threshold || request.settings.threshold->method == Threshold::Method::Typed;
    if (level && level != request.frame && hasTypedRange) {
        const Request coarse{
            level, request.settings, {{region.id, resampled(region.mask, level->size()), region.isBackground}}};
        const auto pixels = static_cast<double>(coarse.regions.front().mask.count());
        if (const RegionResult found = engine.measureEach({&coarse, 1}, progress).front().regions.front();
            found && pixels > 0) {
            std::vector<ChannelResult> channels;
            for (const ChannelResult& channel : *found)
                channels.push_back(scaledUp(channel, static_cast<double>(region.mask.count()) / pixels));
            result = std::make_shared<const std::vector<ChannelResult>>(std::move(channels));
        }
    }
    m_estimates.insert_or_assign(region.id, Estimate{region, result});
    return result;
}

} // namespace pixtally
