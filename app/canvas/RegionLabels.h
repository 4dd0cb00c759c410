#pragma once

#include "app/document/Document.h"

#include <QColor>
#include <QFontMetrics>

class QPainter;

namespace pixtally {

// A region's name on the canvas, in widget coordinates.
struct RegionLabel {
    QRect rect;
    QString text;
    QRgb color;

    bool operator==(const RegionLabel&) const = default;
};

// None for a single region. Labels that would cover another are left out, the current region's last of all.
std::vector<RegionLabel> placeLabels(const Document& document, const QTransform& imageToWidget, const QRect& widget,
                                     const QFontMetrics& metrics);

void paintLabels(QPainter& painter, const std::vector<RegionLabel>& labels);

} // namespace pixtally
