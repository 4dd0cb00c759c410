#include "app/chart/CurveView.h"

#include "app/text/NumberText.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace pixtally {

CurveView::CurveView(QWidget* parent) : CurveView(new XyPlot, parent) {}

CurveView::CurveView(XyPlot* plot, QWidget* parent) : PlotView(plot, parent), m_xy(plot) {
    setFocusPolicy(Qt::NoFocus);
}

// On a line only x counts, so that the pointer need not follow it.
std::optional<QPointF> CurveView::nearestTo(QPointF at) const {
    std::optional<QPointF> nearest;
    double least = HUGE_VAL;
    for (const XyData::Curve& curve : m_xy->data().curves) {
        const double weight = curve.style == XyData::Curve::Style::Dots ? 0.25 : 1e-6;
        for (const QPointF& values : curve.style != XyData::Curve::Style::Thin ? curve.points : QPolygonF()) {
            const QPointF apart = m_xy->pointOf(values) - at;
            if (const double distance = std::abs(apart.x()) + weight * std::abs(apart.y()); distance < least) {
                least = distance;
                nearest = values;
            }
        }
    }
    return nearest;
}

QString CurveView::toolTipFor(QPointF values) const {
    const XyData& shown = m_xy->data();
    const QString place = shown.x.scale.categories.isEmpty() ? numberText(values.x())
                                                             : shown.x.scale.categories.value(std::lround(values.x()));
    QString tip = QStringLiteral("<b>%1: %2</b>").arg(shown.x.title.toHtmlEscaped(), place.toHtmlEscaped());
    for (const XyData::Curve& curve : shown.curves) {
        std::optional<double> y;
        for (const QPointF& point : curve.style != XyData::Curve::Style::Thin ? curve.points : QPolygonF()) {
            if (point.x() == values.x() && std::isfinite(point.y()) && (!y || point.y() == values.y()))
                y = point.y();
        }
        if (y)
            tip += QStringLiteral("<br>%1: %2")
                       .arg((curve.label.isEmpty() ? shown.y.title : curve.label).toHtmlEscaped(), numberText(*y));
    }
    return tip;
}

void CurveView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<QPointF> nearest = nearestTo(event->position()))
        emit picked(nearest->x());
}

void CurveView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton)
        mousePressEvent(event);
    const std::optional<QPointF> nearest =
        m_xy->area().contains(event->position()) ? nearestTo(event->position()) : std::nullopt;
    emit pointedAt(nearest ? std::optional(nearest->x()) : std::nullopt);
    QToolTip::showText(event->globalPosition().toPoint(), nearest ? toolTipFor(*nearest) : QString(), viewport());
}

void CurveView::leaveEvent(QEvent*) {
    emit pointedAt(std::nullopt);
}

void CurveView::resizeEvent(QResizeEvent* event) {
    m_xy->setResolution(devicePixelRatioF());
    PlotView::resizeEvent(event);
}

} // namespace pixtally
