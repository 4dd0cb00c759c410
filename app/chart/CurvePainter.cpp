#include "app/chart/CurvePainter.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace pixtally {
namespace {

// Points that share a column of pixels, or one alone.
struct Stretch {
    QPointF first;
    QPointF last;
    double top;
    double bottom;
    double bandTop;
    double bandBottom;
};

bool canPlace(const XyData& data, QPointF values) {
    return std::isfinite(values.x() + values.y()) && (!data.x.scale.logarithmic || values.x() > 0) &&
           (!data.y.scale.logarithmic || values.y() > 0);
}

Stretch stretchAt(const XyPlot& plot, const XyData::Curve& curve, qsizetype index) {
    const QPointF at = plot.pointOf(curve.points[index]);
    if (curve.band.empty() || !std::isfinite(curve.band[index]))
        return {at, at, at.y(), at.y(), at.y(), at.y()};
    const QPointF reach(0, curve.band[index]);
    return {at,
            at,
            at.y(),
            at.y(),
            plot.pointOf(curve.points[index] + reach).y(),
            plot.pointOf(curve.points[index] - reach).y()};
}

std::vector<std::vector<Stretch>> piecesOf(const XyPlot& plot, const XyData::Curve& curve, double resolution) {
    std::vector<std::vector<Stretch>> pieces;
    const QPolygonF& points = curve.points;
    for (qsizetype index = 0, start = 0; index < points.size(); ++index) {
        if (!canPlace(plot.data(), points[index])) {
            start = index + 1;
            continue;
        }
        if (index > start + 1 &&
            (points[index].x() - points[index - 1].x()) * (points[index - 1].x() - points[start].x()) < 0)
            start = index;
        if (index == start)
            pieces.emplace_back();
        const Stretch own = stretchAt(plot, curve, index);
        Stretch* before = pieces.back().empty() ? nullptr : &pieces.back().back();
        if (before == nullptr || std::floor(before->first.x() * resolution) != std::floor(own.first.x() * resolution))
            pieces.back().push_back(own);
        else
            *before = {before->first,
                       own.last,
                       std::min(before->top, own.top),
                       std::max(before->bottom, own.bottom),
                       std::min(before->bandTop, own.bandTop),
                       std::max(before->bandBottom, own.bandBottom)};
    }
    return pieces;
}

void paintBand(QPainter& painter, const std::vector<Stretch>& piece, QColor color) {
    color.setAlpha(56);
    QPolygonF outline(2 * std::ssize(piece));
    for (qsizetype index = 0; index < std::ssize(piece); ++index) {
        outline[index] = {piece[index].first.x(), piece[index].bandTop};
        outline[outline.size() - 1 - index] = {piece[index].first.x(), piece[index].bandBottom};
    }
    painter.setRenderHint(QPainter::Antialiasing, piece.size() < 200);
    painter.setPen(piece.size() == 1 ? QPen(color, 4) : QPen(Qt::NoPen));
    painter.setBrush(color);
    painter.drawPolygon(outline);
}

void paintDots(QPainter& painter, const XyPlot& plot, const XyData::Curve& curve, const QColor& color) {
    const QRect area = plot.area().toAlignedRect();
    const bool areFew = curve.points.size() <= 500;
    std::vector<bool> isTaken(areFew ? 0 : std::size_t{1} * area.width() * area.height());
    QPolygonF dots;
    painter.setPen(QPen(color, 1));
    for (qsizetype index = 0; index < curve.points.size(); ++index) {
        if (!canPlace(plot.data(), curve.points[index]))
            continue;
        const Stretch own = stretchAt(plot, curve, index);
        const QPoint pixel = own.first.toPoint() - area.topLeft();
        if (!area.contains(own.first.toPoint()) || (!areFew && isTaken[pixel.y() * area.width() + pixel.x()]))
            continue;
        if (!areFew)
            isTaken[pixel.y() * area.width() + pixel.x()] = true;
        if (own.bandTop != own.bandBottom)
            painter.drawLine(QPointF(own.first.x(), own.bandTop), QPointF(own.first.x(), own.bandBottom));
        dots.append(own.first);
    }
    painter.setRenderHint(QPainter::Antialiasing, areFew);
    painter.setPen(QPen(color,
                        areFew               ? 5
                        : dots.size() < 2000 ? 3
                                             : 2,
                        Qt::SolidLine, areFew ? Qt::RoundCap : Qt::SquareCap));
    painter.drawPoints(dots);
}

} // namespace

void paintCurve(QPainter& painter, const XyPlot& plot, const XyData::Curve& curve, const QColor& color,
                double resolution) {
    if (curve.style == XyData::Curve::Style::Dots) {
        paintDots(painter, plot, curve, color);
        return;
    }
    const bool isSparse =
        curve.style == XyData::Curve::Style::Joined && plot.area().width() > 5.0 * curve.points.size();
    const bool isOnScreen = painter.paintEngine()->type() == QPaintEngine::Raster && painter.transform().m11() == 1;
    for (const std::vector<Stretch>& piece : piecesOf(plot, curve, resolution)) {
        if (!curve.band.empty())
            paintBand(painter, piece, color);
        QPolygonF line;
        for (const Stretch& each : piece) {
            line.append(each.first);
            if (each.first != each.last || each.top != each.bottom)
                line << QPointF(each.first.x(), each.top) << QPointF(each.first.x(), each.bottom) << each.last;
        }
        // Qt draws a hairline many times faster than a wide one, which counts while a curve follows the pointer.
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, isSparse ? 1.5 : isOnScreen ? 0 : 1));
        painter.drawPolyline(line);
        painter.setBrush(color);
        for (const Stretch& each : isSparse || piece.size() == 1 ? std::span(piece) : std::span<const Stretch>())
            painter.drawEllipse(each.first, 1.5, 1.5);
    }
}

} // namespace pixtally
