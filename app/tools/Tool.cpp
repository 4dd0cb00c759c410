#include "app/tools/Tool.h"

#include <QPainter>

namespace pixtally {

void paintOutline(QPainter& painter, const QPainterPath& path) {
    // Two hairlines side by side: Qt draws those many times faster than a wide pen.
    painter.strokePath(path.translated(0.8, 0.8), QPen(QColor(0, 0, 0, 200), 0));
    painter.strokePath(path, QPen(Qt::white, 0));
}

void paintHandle(QPainter& painter, QPointF at, bool isRound) {
    painter.setPen(QPen(QColor(30, 30, 30), 1));
    painter.setBrush(Qt::white);
    if (isRound)
        painter.drawEllipse(at, 4.5, 4.5);
    else
        painter.drawRect(QRectF(std::round(at.x()) - 3.5, std::round(at.y()) - 3.5, 7, 7));
}

} // namespace pixtally
