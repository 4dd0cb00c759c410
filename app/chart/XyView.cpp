#include "app/chart/XyView.h"

#include "app/text/NumberText.h"

#include <QMouseEvent>
#include <QToolTip>

namespace pixtally {

XyView::XyView(QWidget* parent) : XyView(new XyPlot, parent) {}

XyView::XyView(XyPlot* plot, QWidget* parent) : PlotView(plot, parent), m_xy(plot) {
    viewport()->setCursor(Qt::CrossCursor);
}

QString XyView::toolTipAt(QPointF values) const {
    const XyData& shown = m_xy->data();
    const std::optional<int> x = shown.density ? shown.density->x.binOf(values.x()) : std::nullopt;
    const std::optional<int> y = shown.density ? shown.density->y.binOf(values.y()) : std::nullopt;
    if (!x || !y)
        return {};
    const auto rangeOf = [](const QString& title, const Bins& bins, int bin) {
        const double width = bins.edge(bin + 1) - bins.edge(bin);
        return QStringLiteral("%1: %2 – %3<br>")
            .arg(title.toHtmlEscaped(), numberTextForStep(bins.edge(bin), width),
                 numberTextForStep(bins.edge(bin + 1), width));
    };
    const auto& [across, down, cells] = *shown.density;
    return rangeOf(shown.x.title, across, *x) + rangeOf(shown.y.title, down, *y) +
           QStringLiteral("<b>%1</b>").arg(numberText(static_cast<double>(cells->at(*x * down.count + *y))));
}

void XyView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_drawn = {m_xy->valuesAt(event->position())};
    QToolTip::hideText();
}

void XyView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF values = m_xy->valuesAt(event->position());
    if (event->buttons() == Qt::NoButton && !m_drawn.isEmpty()) // A dialog took the release away.
        mouseReleaseEvent(event);
    if (m_drawn.isEmpty()) {
        QToolTip::showText(event->globalPosition().toPoint(), toolTipAt(values), viewport());
        return;
    }
    if (const QPointF start = m_drawn.first(); m_usesRectangles || event->modifiers().testFlag(Qt::ShiftModifier))
        m_drawn = {start, {values.x(), start.y()}, values, {start.x(), values.y()}};
    else
        m_drawn.append(values);
    m_xy->setGate(m_drawn);
    if (m_usesRectangles)
        emit gateDrawn(m_drawn);
}

void XyView::mouseReleaseEvent(QMouseEvent*) {
    if (const QPolygonF outline = std::exchange(m_drawn, {}); !outline.isEmpty())
        emit gateDrawn(outline.size() > 2 ? outline : QPolygonF());
}

void XyView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit gateDrawn(m_drawn = {});
    else
        event->ignore();
}

void XyView::resizeEvent(QResizeEvent* event) {
    m_xy->setResolution(devicePixelRatioF());
    PlotView::resizeEvent(event);
}

} // namespace pixtally
