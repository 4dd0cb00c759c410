#pragma once

#include "app/chart/XyPlot.h"

namespace pixtally {

// Draws no more than the plot's pixels can show, of which it has so many to a unit of length, and hides no spike.
void paintCurve(QPainter& painter, const XyPlot& plot, const XyData::Curve& curve, const QColor& color,
                double resolution);

} // namespace pixtally
