#include "app/chart/PlotView.h"

#include <QEvent>

namespace pixtally {

PlotView::PlotView(Plot* plot, QWidget* parent) : QGraphicsView(parent), m_plot(plot) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(plot);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    setMouseTracking(true);
    plot->setAppearance(palette(), font());
}

void PlotView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    m_plot->resize(viewport()->size());
    setSceneRect(viewport()->rect());
}

void PlotView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_plot->setAppearance(palette(), font());
}

bool PlotView::viewportEvent(QEvent* event) {
    // The scene has no tooltips, and would close the one that follows the pointer.
    return event->type() == QEvent::ToolTip || QGraphicsView::viewportEvent(event);
}

void PlotView::paintEvent(QPaintEvent* event) {
    QGraphicsView::paintEvent(event);
    emit painted();
}

} // namespace pixtally
