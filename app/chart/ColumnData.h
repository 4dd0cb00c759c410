#pragma once

#include "app/chart/HistogramData.h"
#include "app/chart/XyPlot.h"
#include "core/io/report/Table.h"

// Columns of a table as charts.
namespace pixtally {

struct ChartedColumn {
    const Column& column;
    QString title;
};

// Nothing where no cell has a finite number. Trimmed, it leaves out the lowest and the highest percent.
std::optional<ValueRange> rangeOfCells(std::span<const double> cells, bool isTrimmed);

// The bins of these two begin and end at round numbers.
HistogramData columnHistogram(const ChartedColumn& values, bool isTrimmed);
// Too many for points are a density in any case.
XyData columnsAgainstEachOther(const ChartedColumn& x, const ChartedColumn& y, bool isTrimmed, bool asDensity);

} // namespace pixtally
