#pragma once

#include "core/io/report/Measurement.h"

#include <QColor>

namespace pixtally {

struct HistogramSeries {
    QString label; // Plain text.
    QColor color;
    RegionResult region;
    int channel = 0;

    const ChannelResult& result() const { return (*region)[channel]; }
};

struct HistogramData {
    Bins bins;
    bool integerSamples = true;
    std::vector<HistogramSeries> series;
    int omitted = 0;     // Series left out because so many could not be told apart.
    std::string channel; // Where the chart is that of one among several.
    bool isCompact = false;
    QString valueTitle; // With the channel and the unit, as far as the series share them.
};

struct HistogramStyle {
    bool logarithmic = false;
    bool normalised = false;
    bool cumulative = false;

    bool operator==(const HistogramStyle&) const = default;
};

struct ChartedRegion {
    int index = 0; // Into the measurement's regions.
    QColor color;
};

inline constexpr int maxChartedSeries = 24;

// Adds a region to the measurement that has the samples of these together, for a chart: a pixel in two counts twice.
ChartedRegion addPooledRegion(Measurement& measurement, const std::vector<ChartedRegion>& regions, const QString& name);

// Adds the counts of a file's regions, without its background, to a measurement that has a region for each group.
// False if it has other bins than the first.
bool addToGroups(Measurement& groups, const Measurement& each);

// A series for each channel of these regions. A single region takes its channels' colours, several their own.
// They make one chart, or one for each channel.
std::vector<HistogramData> histogramData(const Measurement& measurement, const std::vector<ChartedRegion>& regions,
                                         bool perChannel);

} // namespace pixtally
