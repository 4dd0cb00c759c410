#include "app/chart/HistogramView.h"

#include "app/text/NumberText.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace pixtally {

HistogramView::HistogramView(QWidget* parent) : HistogramView(new HistogramPlot, parent) {}

HistogramView::HistogramView(HistogramPlot* plot, QWidget* parent) : PlotView(plot, parent), m_histogram(plot) {
    setAccessibleName(tr("Histogram chart"));
}

void HistogramView::setContrast(std::optional<ValueRange> contrast) {
    m_contrast = contrast;
    m_histogram->setContrast(contrast);
}

void HistogramView::zoomBy(double factor, double position) {
    const ValueRange zoom = m_histogram->zoom();
    const double width = std::clamp((zoom.high - zoom.low) / factor, m_histogram->narrowestZoom(), 1.0);
    const double low = std::lerp(zoom.low, zoom.high, position) - width * position;
    m_histogram->setZoom({low, low + width});
}

void HistogramView::panBy(double fraction) {
    const ValueRange zoom = m_histogram->zoom();
    const double shift = fraction * (zoom.high - zoom.low);
    m_histogram->setZoom({zoom.low + shift, zoom.high + shift});
}

QString HistogramView::toolTipFor(int bin) const {
    const HistogramData& shown = m_histogram->histogram();
    const double start = shown.bins.edge(bin);
    const double end = shown.bins.edge(bin + 1);
    const QString range = QStringLiteral("%1 ≤ x %2 %3")
                              .arg(numberTextForStep(start, end - start),
                                   bin + 1 == shown.bins.count ? QStringLiteral("≤") : QStringLiteral("&lt;"),
                                   numberTextForStep(end, end - start));
    QString text = QStringLiteral("<b>%1</b><table>").arg(range);
    for (const HistogramSeries& series : shown.series) {
        text +=
            QStringLiteral("<tr><td><span style='color:%1'>■</span> %2&nbsp;&nbsp;</td><td align=right>%3</td></tr>")
                .arg(series.color.name(), series.label.toHtmlEscaped(),
                     numberText(static_cast<double>(series.result().histogram.at(bin))));
    }
    return text + QStringLiteral("</table>");
}

HistogramView::Drag HistogramView::dragAt(QPointF at) const {
    const QRectF& area = m_histogram->area();
    if (m_contrast && at.y() >= area.bottom() - 4 && at.y() <= area.bottom() + 14) {
        const auto distance = [&](double value) {
            return std::abs(std::clamp(m_histogram->xOfValue(value), area.left(), area.right()) - at.x());
        };
        if (std::min(distance(m_contrast->low), distance(m_contrast->high)) <= 9)
            return distance(m_contrast->low) < distance(m_contrast->high) ? Drag::Black : Drag::White;
    }
    return area.adjusted(-12, 0, 20, 0).contains(at) && !m_histogram->histogram().series.empty() ? Drag::Pick
                                                                                                 : Drag::None;
}

void HistogramView::mousePressEvent(QMouseEvent* event) {
    m_drag = event->button() == Qt::LeftButton ? dragAt(event->position()) : Drag::Pan;
    m_pressX = event->position().x();
    m_moved = false;
    QToolTip::hideText();
}

void HistogramView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) // A dialog took the release away.
        m_drag = Drag::None;
    const double x = event->position().x();
    m_moved = m_moved || std::abs(x - m_pressX) >= 2;
    const double value = m_histogram->valueAt(std::clamp(x, m_histogram->area().left(), m_histogram->area().right()));
    switch (m_drag) {
    case Drag::None: {
        const Drag offered = dragAt(event->position());
        viewport()->setCursor(offered == Drag::None   ? Qt::ArrowCursor
                              : offered == Drag::Pick ? Qt::CrossCursor
                                                      : Qt::SizeHorCursor);
        QString tip;
        if (offered == Drag::Pick)
            tip = toolTipFor(m_histogram->tallestBinAt(x));
        else if (offered != Drag::None)
            tip = tr("Drag to set the display contrast. No number changes.");
        QToolTip::showText(event->globalPosition().toPoint(), tip, viewport());
        break;
    }
    case Drag::Pick:
        if (m_moved)
            emit binsPicked(m_histogram->binAt(std::min(x, m_pressX)), m_histogram->binAt(std::max(x, m_pressX)));
        break;
    case Drag::Pan:
        panBy((std::exchange(m_pressX, x) - x) / m_histogram->area().width());
        break;
    case Drag::Black:
        if (m_contrast && value < m_contrast->high)
            emit contrastDragged({value, m_contrast->high});
        break;
    case Drag::White:
        if (m_contrast && value > m_contrast->low)
            emit contrastDragged({m_contrast->low, value});
        break;
    }
}

void HistogramView::mouseReleaseEvent(QMouseEvent*) {
    if (std::exchange(m_drag, Drag::None) == Drag::Pick && !m_moved)
        emit pickCleared();
}

void HistogramView::mouseDoubleClickEvent(QMouseEvent*) {
    m_histogram->setZoom({0, 1});
}

void HistogramView::wheelEvent(QWheelEvent* event) {
    panBy(-event->angleDelta().x() / 1200.0);
    zoomBy(std::pow(1.3, event->angleDelta().y() / 120.0),
           std::clamp(m_histogram->positionAt(event->position().x()), 0.0, 1.0));
}

void HistogramView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        panBy(event->key() == Qt::Key_Left ? -0.1 : 0.1);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        zoomBy(event->key() == Qt::Key_Up ? 1.5 : 1 / 1.5);
    else if (event->key() == Qt::Key_Escape)
        emit pickCleared();
    else
        event->ignore();
}

void HistogramView::resizeEvent(QResizeEvent* event) {
    m_histogram->setResolution(devicePixelRatioF());
    PlotView::resizeEvent(event);
}

} // namespace pixtally
