#pragma once

#include "app/chart/XyPlot.h"
#include "core/io/report/PlotPoints.h"

namespace pixtally {

// The points of a table as charts.
struct CurveCharts {
    XyData curves;
    std::optional<XyData> residuals; // Where a fit has converged.
    std::size_t ownCurves = 0;       // So many come first, before the others and the fitted ones.
};

struct CurveLooks {
    // In this order and these colours. Without any, all regions.
    std::optional<std::vector<LegendEntry>> regions;
    std::vector<XyData::Curve> others; // From elsewhere, to compare with.
    bool hasUnfitOthers = false;
    bool namesFits = false; // In the legend, for a chart that stands alone.
};

CurveCharts curveCharts(const PlotPoints& points, const CurveLooks& looks);

// Its region and channel, as far as the plot has several.
QString seriesLabel(const PlotPoints& points, const PlotSeries& series);
// The parameters with their errors, or why there are none.
QString fitText(const PlotPoints& points, const Fit& fit);
QString noPointsText();

// The place of the highest value; with innerPeak, among those that are above both their neighbours.
std::optional<int> highestPoint(const std::vector<double>& values, bool innerPeak);

} // namespace pixtally
