#include "app/display/RegionLabels.h"

#include <QPainter>

#include <algorithm>

namespace pixtally {
namespace {

// The middle of the box around a painted region may lie far from all its patches, so its name goes over the top one.
// The box and the result are in the widget's pixels.
double placeForName(const PlacedRegion& placed, const QRectF& box, const QTransform& widgetToImage) {
    constexpr int steps = 32;
    for (int step = 0; step < steps && std::holds_alternative<Mask>(placed.region->geometry); ++step) {
        for (const int side : {-1, 1}) {
            const double x = box.center().x() + side * step * box.width() / (2 * steps);
            const QPointF at = widgetToImage.map(QPointF(x, box.top() + box.height() / steps));
            if (placed.mask.contains(static_cast<int>(at.x()), static_cast<int>(at.y())))
                return x;
        }
    }
    return box.center().x();
}

} // namespace

std::vector<RegionLabel> placeLabels(const std::vector<PlacedRegion>& regions, const PlacedRegion* current,
                                     const QTransform& imageToWidget, const QRect& widget,
                                     const QFontMetrics& metrics) {
    constexpr std::size_t mostLabels = 30;
    const int line = metrics.height();
    std::vector<RegionLabel> labels;
    const auto place = [&](const PlacedRegion& placed) {
        if (!placed.region->visible || !placed.isMeasured() || labels.size() == mostLabels)
            return;
        const PixelRect bounds = placed.bounds();
        const QRectF box = imageToWidget.mapRect(QRectF(bounds.x, bounds.y, bounds.width, bounds.height)) & widget;
        if (box.isEmpty() || (regions.size() > mostLabels && box.width() < 2.5 * line && !labels.empty()))
            return;
        const QString text = metrics.elidedText(QString::fromStdString(placed.region->name), Qt::ElideRight,
                                                std::min(10 * line, widget.width() - line));
        QRect rect(0, 0, metrics.horizontalAdvance(text) + 2 * line / 3, line + line / 8);
        const auto centre = static_cast<int>(placeForName(placed, box, imageToWidget.inverted()));
        rect.moveTo(std::max(std::min(centre - rect.width() / 2, widget.width() - rect.width()), 0),
                    std::max(static_cast<int>(box.top()) - rect.height() - line / 3, 0));
        if (std::ranges::none_of(labels, [&](const RegionLabel& other) { return other.rect.intersects(rect); }))
            labels.push_back({rect, text, placed.region->color});
    };
    if (current != nullptr)
        place(*current);
    for (const PlacedRegion& placed : regions) {
        if (&placed != current)
            place(placed);
    }
    return labels;
}

void paintLabels(QPainter& painter, const std::vector<RegionLabel>& labels) {
    for (const RegionLabel& label : labels) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(label.color));
        painter.drawRoundedRect(label.rect, label.rect.height() / 6.0, label.rect.height() / 6.0);
        painter.setPen(qGray(label.color) > 110 ? Qt::black : Qt::white);
        painter.drawText(label.rect, Qt::AlignCenter, label.text);
    }
}

} // namespace pixtally
