#pragma once

#include "app/chart/HistogramData.h"
#include "app/chart/Page.h"

#include <QSize>
#include <QStringList>

namespace pixtally {

struct CurveCharts;

inline constexpr QSize defaultChartSize(1600, 1000);
inline constexpr int shortestChartSide = 200;

// What the user chooses for an exported chart.
struct ChartPage {
    QSize size = defaultChartSize;
    int dpi = Page::usualDpi;
    std::optional<QString> title; // In place of the heading.
    QString xTitle;               // Each is automatic while it is empty.
    QString yTitle;
};

// These draw a labelled chart and write it as writePage() does. They need a QApplication and the main thread.

void writeHistogramChart(const QString& path, std::vector<HistogramData> charts, HistogramStyle style,
                         const QString& heading, const ChartPage& page);

// Every region and channel. The notes follow the file's name in the heading.
void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes,
                         const ChartPage& page, HistogramStyle style);

// A plot for each region, up to as many as a histogram has series.
void writePairChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes,
                    const ChartPage& page);

void writeCurveChart(const QString& path, const CurveCharts& charts, const QString& heading, const ChartPage& page);

} // namespace pixtally
