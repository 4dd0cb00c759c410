#include "app/document/ViewOptions.h"

#include <QJsonArray>

namespace pixtally {

QJsonObject toJson(const ViewValues& values) {
    QJsonObject json{{"logarithmic", values.chart.logarithmic},
                     {"normalised", values.chart.normalised},
                     {"cumulative", values.chart.cumulative},
                     {"colorMap", static_cast<int>(values.colorMap)},
                     {"showWarnings", values.showWarnings},
                     {"showFiltered", values.showFiltered},
                     {"brushSize", values.brushSize}};
    if (values.contrast)
        json["contrast"] = QJsonArray{values.contrast->low, values.contrast->high};
    if (values.wandTolerance)
        json["wandTolerance"] = *values.wandTolerance;
    return json;
}

ViewValues viewValuesFrom(const QJsonObject& json) {
    ViewValues values;
    values.chart = {json["logarithmic"].toBool(), json["normalised"].toBool(), json["cumulative"].toBool()};
    values.colorMap = static_cast<ColorMap>(std::clamp(json["colorMap"].toInt(), 0, colorMapCount - 1));
    values.showWarnings = json["showWarnings"].toBool(values.showWarnings);
    values.showFiltered = json["showFiltered"].toBool(values.showFiltered);
    values.brushSize = std::clamp(json["brushSize"].toInt(values.brushSize), 1, ViewValues::largestBrush);
    if (const ValueRange contrast{json["contrast"][0].toDouble(), json["contrast"][1].toDouble()};
        contrast.low < contrast.high)
        values.contrast = contrast;
    if (const double tolerance = json["wandTolerance"].toDouble(-1); tolerance >= 0)
        values.wandTolerance = tolerance;
    return values;
}

void ViewOptions::change(const std::function<void(ViewValues&)>& edit) {
    const ViewValues before = m_values;
    edit(m_values);
    if (m_values != before)
        emit changed();
}

} // namespace pixtally
