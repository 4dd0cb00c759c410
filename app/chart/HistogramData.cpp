#include "app/chart/HistogramData.h"

#include "app/chart/Colors.h"
#include "app/chart/HistogramPlot.h"
#include "app/text/ChannelText.h"

namespace pixtally {
namespace {

QString valueTitleOf(std::span<const ChannelInfo> channels) {
    if (channels.empty())
        return {};
    const ChannelInfo& first = channels.front();
    const bool shareUnit = std::ranges::count(channels, first.unit, &ChannelInfo::unit) == std::ssize(channels);
    return withUnit(channels.size() > 1 || isPlainGray(first)
                        ? HistogramPlot::tr("Pixel value")
                        : HistogramPlot::tr("Pixel value of %1").arg(QString::fromStdString(first.name)),
                    shareUnit ? first.unit : std::string());
}

// Of so many channels from the first on.
HistogramData chartOf(const Measurement& measurement, const std::vector<ChartedRegion>& regions, int first, int count) {
    const Result& result = measurement.result;
    const bool namesChannels = result.channels.size() > 1;
    HistogramData data{.bins = first < std::ssize(result.bins) ? result.bins[first] : Bins()};
    data.valueTitle = valueTitleOf(std::span(result.channels).subspan(first, count));
    for (int channel = first; channel < first + count; ++channel)
        data.integerSamples = data.integerSamples && isInteger(result.channels[channel].type);
    for (const ChartedRegion& region : regions) {
        for (int channel = first; channel < first + count; ++channel) {
            if (data.series.size() == maxChartedSeries) {
                ++data.omitted;
                continue;
            }
            HistogramSeries series{measurement.regionNames[region.index], region.color, result.regions[region.index],
                                   channel};
            const QString channelName = QString::fromStdString(result.channels[channel].name);
            if (regions.size() == 1 && (namesChannels || !region.color.isValid()))
                series.color = channelColor(result.channels[channel]);
            if (namesChannels)
                series.label = regions.size() == 1 ? channelName : series.label + QStringLiteral(" · ") + channelName;
            if (regions.size() > 1 && count > 1) {
                const float lightness = 0.3F + 0.42F * static_cast<float>(channel) / static_cast<float>(count - 1);
                series.color = QColor::fromHslF(region.color.hslHueF(), region.color.hslSaturationF(), lightness);
            }
            data.series.push_back(std::move(series));
        }
    }
    return data;
}

void addCounts(std::vector<ChannelResult>& pooled, const std::vector<ChannelResult>& more) {
    for (std::size_t channel = 0; channel < pooled.size(); ++channel) {
        pooled[channel].histogram.add(more[channel].histogram);
        pooled[channel].statistics.count += more[channel].statistics.count;
        pooled[channel].statistics.below += more[channel].statistics.below;
        pooled[channel].statistics.above += more[channel].statistics.above;
    }
}

} // namespace

ChartedRegion addPooledRegion(Measurement& measurement, const std::vector<ChartedRegion>& regions,
                              const QString& name) {
    std::vector<ChannelResult> pooled(measurement.result.channels.size());
    for (const ChartedRegion& region : regions)
        addCounts(pooled, *measurement.result.regions[region.index]);
    measurement.result.regions.push_back(std::make_shared<const std::vector<ChannelResult>>(std::move(pooled)));
    measurement.regionNames.append(name);
    return {static_cast<int>(measurement.regionNames.size()) - 1, QColor(150, 150, 150)};
}

bool addToGroups(Measurement& groups, const Measurement& each) {
    if (groups.result.bins.empty())
        groups.result = {each.result.channels, each.result.bins};
    if (each.result.bins != groups.result.bins)
        return false;
    const QString name = each.facts.group.isEmpty() ? HistogramPlot::tr("No group") : each.facts.group;
    if (!groups.regionNames.contains(name)) {
        groups.regionNames.append(name);
        groups.result.regions.push_back(
            std::make_shared<const std::vector<ChannelResult>>(groups.result.channels.size()));
    }
    RegionResult& own = groups.result.regions[groups.regionNames.indexOf(name)];
    std::vector<ChannelResult> pooled = *own;
    for (int region = 0; region < std::ssize(each.result.regions); ++region) {
        if (region != each.background)
            addCounts(pooled, *each.result.regions[region]);
    }
    own = std::make_shared<const std::vector<ChannelResult>>(std::move(pooled));
    return true;
}

std::vector<HistogramData> histogramData(const Measurement& measurement, const std::vector<ChartedRegion>& regions,
                                         bool perChannel) {
    const int channels = static_cast<int>(measurement.result.channels.size());
    if (!perChannel || channels <= 1)
        return {chartOf(measurement, regions, 0, channels)};
    std::vector<HistogramData> charts;
    for (int channel = 0; channel < channels; ++channel) {
        HistogramData& chart = charts.emplace_back(chartOf(measurement, regions, channel, 1));
        chart.channel = measurement.result.channels[channel].name;
        chart.isCompact = true;
    }
    return charts;
}

} // namespace pixtally
