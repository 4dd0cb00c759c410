#include "app/histogram/RangeChoices.h"

#include "core/stats/BinRules.h"

#include <cmath>

namespace pixtally {
namespace {

ValueRange evenlyBinned(ValueRange values, int count) {
    const double low = std::floor(values.low);
    const double integers = std::ceil(values.high) - low + 1;
    return {low, low + std::ceil(integers / count) * count};
}

} // namespace

std::size_t indexOfChannel(const Document& document, const std::string& channel) {
    const std::vector<ChannelInfo>& measured = document.measured();
    const auto found = std::ranges::find(measured, channel, &ChannelInfo::name);
    return found != measured.end() ? found - measured.begin() : 0;
}

void setChartRange(Document& document, const std::string& channel, std::optional<ValueRange> range) {
    BinSettings bins = document.effectiveSettings().bins;
    if (const std::size_t count = document.measured().size(); bins.arePerChannel() && count > 1) {
        bins.ranges.resize(count, bins.range);
        bins.ranges[indexOfChannel(document, channel)] = range;
        if (std::ranges::count(bins.ranges, std::optional<ValueRange>()) == std::ssize(bins.ranges))
            bins.ranges.clear();
        range.reset();
    } else {
        bins.ranges.clear();
    }
    document.changeSettings([&](Settings& settings) {
        settings.bins.range = range;
        settings.bins.ranges = bins.ranges;
    });
}

void fitChartRange(Document& document, const std::string& channel, ValueRange values) {
    const std::vector<ChannelInfo>& measured = document.measured();
    const BinSettings& bins = document.effectiveSettings().bins;
    const auto holdsIntegers = [&](const ChannelInfo& each) {
        return isInteger(each.type) || (bins.arePerChannel() && each.name != channel);
    };
    if (std::ranges::all_of(measured, holdsIntegers)) {
        // Without a typed count, fewer than 256 integers get a bin each.
        const bool areFew = !bins.count && values.high - values.low < 254;
        values = areFew
                     ? ValueRange{std::floor(values.low), std::max(std::ceil(values.high), std::floor(values.low) + 1)}
                     : evenlyBinned(values, bins.count.value_or(256));
    }
    if (values.low < values.high)
        setChartRange(document, channel, values);
}

void trimOutliers(Workspace& work) {
    Snapshot snapshot = snapshotOf(work.document);
    snapshot.request.settings.percentiles = snapshot.lasting.percentiles = {0.1, 99.9};
    const TaskPtr task = makeDocumentTask(QCoreApplication::translate("RangeChoices", "Measuring"));
    work.tasks.runOnEngine(
        snapshot.laneOr(Lane::Quick), task, [&document = work.document, snapshot](const EngineTurn& turn) {
            const Measured measured = snapshot.measure(turn.engine, turn.pause);
            const Result& result = measured.measurement.result;
            std::map<std::string, std::optional<ValueRange>> ranges;
            for (std::size_t region = 0; region < result.regions.size(); ++region) {
                for (std::size_t channel = 0; channel < result.channels.size(); ++channel) {
                    const Statistics& figures = (*result.regions[region])[channel].statistics;
                    if (figures.count > 0 && (measured.regions.empty() || measured.regions[region]->visible))
                        widen(ranges[measured.areBinsPerChannel ? result.channels[channel].name : ""],
                              ValueRange{*figures.percentiles[0], *figures.percentiles[1]});
                }
            }
            return [&document, ranges] {
                for (const auto& [channel, range] : ranges)
                    fitChartRange(document, channel, *range);
            };
        });
}

} // namespace pixtally
