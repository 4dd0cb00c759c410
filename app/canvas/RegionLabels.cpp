#include "app/canvas/RegionLabels.h"

#include <QPainter>

#include <algorithm>

namespace pixtally {

std::vector<RegionLabel> placeLabels(const Document& document, const QTransform& imageToWidget, const QRect& widget,
                                     const QFontMetrics& metrics) {
    constexpr std::size_t mostLabels = 30;
    std::vector<RegionLabel> labels;
    const auto place = [&](const PlacedRegion& placed) {
        if (!placed.region->visible || !placed.isMeasured() || labels.size() == mostLabels)
            return;
        const PixelRect bounds = placed.bounds();
        const QRectF box = imageToWidget.mapRect(QRectF(bounds.x, bounds.y, bounds.width, bounds.height)) & widget;
        if (box.isEmpty() || (document.placed().size() > mostLabels && box.width() < 40 && !labels.empty()))
            return;
        const QString text = metrics.elidedText(QString::fromStdString(placed.region->name), Qt::ElideRight, 160);
        QRect rect(0, 0, metrics.horizontalAdvance(text) + 10, metrics.height() + 2);
        rect.moveTo(std::max(static_cast<int>(box.center().x()) - rect.width() / 2, 0),
                    std::max(static_cast<int>(box.top()) - rect.height() - 6, 0));
        if (std::ranges::none_of(labels, [&](const RegionLabel& other) { return other.rect.intersects(rect); }))
            labels.push_back({rect, text, placed.region->color});
    };
    if (document.placed().size() < 2)
        return labels;
    const PlacedRegion* current = document.current();
    if (current != nullptr)
        place(*current);
    for (const PlacedRegion& placed : document.placed()) {
        if (&placed != current)
            place(placed);
    }
    return labels;
}

void paintLabels(QPainter& painter, const std::vector<RegionLabel>& labels) {
    for (const RegionLabel& label : labels) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(label.color));
        painter.drawRoundedRect(label.rect, 3, 3);
        painter.setPen(qGray(label.color) > 110 ? Qt::black : Qt::white);
        painter.drawText(label.rect, Qt::AlignCenter, label.text);
    }
}

} // namespace pixtally
