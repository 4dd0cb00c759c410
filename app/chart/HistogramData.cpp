#include "app/chart/HistogramData.h"

#include "app/chart/Colors.h"

namespace pixtally {

HistogramData histogramData(const Measurement& measurement, const std::vector<ChartedRegion>& regions) {
    const Result& result = measurement.result;
    const int channels = static_cast<int>(result.channels.size());
    HistogramData data{.bins = result.bins, .integerSamples = channels == 0 || isInteger(result.channels[0].type)};
    for (const ChartedRegion& region : regions) {
        for (int channel = 0; channel < channels; ++channel) {
            if (data.series.size() == maxChartedSeries) {
                ++data.omitted;
                continue;
            }
            HistogramSeries series{measurement.regionNames[region.index], region.color, result.regions[region.index],
                                   channel};
            const QString channelName = QString::fromStdString(result.channels[channel].name);
            if (regions.size() == 1 && (channels > 1 || !region.color.isValid())) {
                series.color = channelColor(result.channels[channel]);
                if (channels > 1)
                    series.label = channelName;
            } else if (channels > 1) {
                series.label += QStringLiteral(" · ") + channelName;
                const float lightness = 0.3F + 0.42F * static_cast<float>(channel) / static_cast<float>(channels - 1);
                series.color = QColor::fromHslF(region.color.hslHueF(), region.color.hslSaturationF(), lightness);
            }
            data.series.push_back(std::move(series));
        }
    }
    return data;
}

} // namespace pixtally
