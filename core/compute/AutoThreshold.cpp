#include "core/compute/AutoThreshold.h"

#include "core/formula/ValueKind.h"
#include "core/stats/BinRules.h"
#include "core/stats/Keys.h"
#include "core/stats/Thresholds.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr int binsOfWideTypes = 256;

struct Counted {
    Histogram counts;
    std::optional<ValueRange> extremes;
};

std::optional<Counted> countBy(const Bins& bins, Request request, const MeasureStep& measure) {
    request.settings.bins = {bins.count, bins.range};
    const Result result = measure("level of " + request.settings.channels.front(), request);
    if (!result.failures.empty())
        throw result.failures.begin()->second;
    if (!result.regions.front())
        return std::nullopt;
    Counted counted;
    for (const ChannelResult& channel : *result.regions.front()) {
        counted.counts.add(channel.histogram);
        if (channel.statistics.count > 0)
            widen(counted.extremes, ValueRange{*channel.statistics.min, *channel.statistics.max});
    }
    return counted;
}

} // namespace

std::optional<double> automaticLevel(const Request& request, const std::vector<ChannelInfo>& channels,
                                     Threshold::Method method, const MeasureStep& measure) {
    Request within{.frame = request.frame,
                   .settings = {request.settings.processing},
                   .regions = {{1, Mask(request.frame->size())}},
                   .live = true,
                   .quick = request.quick};
    for (const ChannelInfo& channel : channels)
        within.settings.channels.push_back(channel.name);
    for (const RegionMask& region : request.regions) {
        if (!region.isBackground)
            within.regions.front().mask.combine(region.mask, MaskOp::Add);
    }
    const SampleType type = channels.front().type;
    const bool countsEachValue = isInteger(type) && isNarrow(type);
    const ValueKind all = ValueKind::ofSamples(type);
    Bins bins = countsEachValue ? Bins{{all.low, all.high + 1}, everyKey(type).slots()} : Bins();
    std::optional<Counted> counted = countBy(bins, within, measure);
    if (counted && (!counted->extremes || counted->extremes->low == counted->extremes->high))
        return counted->extremes ? counted->extremes->low : NAN;
    if (counted && !countsEachValue) {
        bins = {*counted->extremes, binsOfWideTypes};
        counted = countBy(bins, within, measure);
    }
    if (!counted)
        return std::nullopt;
    const int bin = (method == Threshold::Method::Triangle ? triangleBin : otsuBin)(counted->counts).value_or(0);
    return countsEachValue ? bins.edge(bin) : bins.edge(bin) / 2 + bins.edge(bin + 1) / 2;
}

std::optional<double> settleThreshold(Request& request, const MeasureStep& measure) {
    std::optional<Threshold>& threshold = request.settings.threshold;
    if (!threshold || threshold->method == Threshold::Method::Typed)
        return NAN;
    const Processing& processing = request.settings.processing;
    const std::vector<ChannelInfo> channels = processing.bayer
                                                  ? availableChannels(*request.frame, processing)
                                                  : std::vector{findThresholdChannel(*request.frame, request.settings)};
    const std::optional<double> level = automaticLevel(request, channels, threshold->method, measure);
    if (!level)
        return std::nullopt;
    const double value = std::isnan(*level) ? 0 : *level;
    threshold->range = threshold->method == Threshold::Method::OtsuDark
                           ? ValueRange{-HUGE_VAL, value}
                           : ValueRange{std::nextafter(value, HUGE_VAL), HUGE_VAL};
    threshold->method = Threshold::Method::Typed;
    return level;
}

} // namespace pixtally
