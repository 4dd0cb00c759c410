#pragma once

#include "app/chart/HistogramData.h"

#include <QSize>
#include <QStringList>

namespace pixtally {

struct ProfileData;

inline constexpr QSize defaultChartSize(1600, 1000);

// These draw a labelled chart on white, as SVG if the path ends so and else as PNG, and write it atomically.
// They need a QApplication and the main thread.

void writeHistogramChart(const QString& path, std::vector<HistogramData> charts, HistogramStyle style,
                         const QString& heading, QSize size);

// Every region and channel, at the default size. The notes follow the file's name in the heading.
void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes);

// A plot for each region, up to as many as a histogram has series.
void writePairChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes, QSize size);

void writeProfileChart(const QString& path, const ProfileData& data, const QString& heading, QSize size);

} // namespace pixtally
