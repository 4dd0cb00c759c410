#include "app/chart/PairData.h"

#include "app/text/ChannelText.h"
#include "app/text/NumberText.h"

namespace pixtally {
namespace {

QString figureText(std::optional<double> figure) {
    return figure ? numberText(*figure, 4) : QStringLiteral("–");
}

} // namespace

XyData pairData(const Measurement& measurement, int region) {
    const Result& result = measurement.result;
    const PairResultPtr& pair = result.pairs[region];
    const auto axisOf = [&](std::size_t side) {
        return XyData::Axis{{.range = result.bins[side].range, .wholeNumbers = isInteger(result.channels[side].type)},
                            withUnit(QString::fromStdString(result.channels[side].name), result.channels[side].unit),
                            pair->thresholds[side]};
    };
    XyData data{axisOf(0), axisOf(1), Density{result.bins[0], result.bins[1], {pair, &pair->cells}}};
    const PairSums& sums = pair->sums;
    data.legend = {
        {XyPlot::tr("%1: n = %2").arg(measurement.regionNames[region], numberText(static_cast<double>(sums.count)))},
        {XyPlot::tr("Pearson %1").arg(figureText(sums.pearson()))},
        {XyPlot::tr("Manders %1 | %2").arg(figureText(sums.manders(0)), figureText(sums.manders(1)))}};
    if (const std::optional<double> slope = sums.slope(), intercept = sums.intercept(); slope && intercept) {
        const auto pointAt = [&](double x) { return QPointF(x, *intercept + *slope * x); };
        data.curves = {{QPolygonF{pointAt(data.x.scale.range.low), pointAt(data.x.scale.range.high)}}};
        data.legend.push_back({XyPlot::tr("Slope %1, intercept %2").arg(figureText(slope), figureText(intercept))});
    }
    return data;
}

} // namespace pixtally
