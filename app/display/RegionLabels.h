#pragma once

#include "core/regions/Placement.h"

#include <QColor>
#include <QFontMetrics>
#include <QTransform>

class QPainter;

namespace pixtally {

// A region's name over a picture, in the coordinates of what shows that.
struct RegionLabel {
    QRect rect;
    QString text;
    QRgb color;

    bool operator==(const RegionLabel&) const = default;
};

// Labels that would cover another are left out, that of the current region last of all. It is null or one of them.
std::vector<RegionLabel> placeLabels(const std::vector<PlacedRegion>& regions, const PlacedRegion* current,
                                     const QTransform& imageToWidget, const QRect& widget, const QFontMetrics& metrics);

void paintLabels(QPainter& painter, const std::vector<RegionLabel>& labels);

} // namespace pixtally
