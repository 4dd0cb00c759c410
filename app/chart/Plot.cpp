#include "app/chart/Plot.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>

#include <cmath>

namespace pixtally {

class Plot::Layer : public QGraphicsItem {
public:
    explicit Layer(Plot* plot) : QGraphicsItem(plot), m_plot(plot) { setZValue(100); }

    void setBounds(const QRectF& bounds) {
        prepareGeometryChange();
        m_bounds = bounds;
    }
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { m_plot->paintLayer(*painter); }

private:
    Plot* m_plot;
    QRectF m_bounds;
};

Plot::Plot() : m_layer(new Layer(this)) {
    legend()->hide();
    // Without a clip of its own, Qt 6.4 sends every vertical grid line through its thread pool.
    setFlag(ItemClipsChildrenToShape);
    setBackgroundRoundness(0);
    setMargins({});
    layout()->setContentsMargins(0, 0, 0, 0);
    // Both axes run from 0 to 1 and carry our labels: Qt's own fail on very small and very large ranges.
    auto* anchor = new QLineSeries;
    addSeries(anchor);
    for (Axis* axis : {&m_x, &m_y}) {
        axis->item = new QCategoryAxis;
        axis->item->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->item->setTruncateLabels(false);
        addAxis(axis->item, axis == &m_x ? Qt::AlignBottom : Qt::AlignLeft);
        anchor->attachAxis(axis->item);
        axis->item->setRange(0, 1);
    }
}

void Plot::setAppearance(const QPalette& colors, const QFont& textFont) {
    m_colors = colors;
    m_font = textFont;
    setBackgroundBrush(colors.color(QPalette::Base));
    QColor grid = textColor();
    grid.setAlpha(24);
    QColor line = textColor();
    line.setAlpha(130);
    for (const Axis* axis : {&m_x, &m_y}) {
        axis->item->setLabelsFont(textFont);
        axis->item->setLabelsColor(textColor());
        axis->item->setGridLinePen(QPen(grid, 1));
        axis->item->setLinePen(QPen(line, 1));
    }
    rebuild();
}

void Plot::setAxisTitles(const QString& x, const QString& y) {
    m_x.chosenTitle = x;
    m_y.chosenTitle = y;
    repaintData();
}

void Plot::setNotice(const QString& notice) {
    if (std::exchange(m_notice, notice) != notice)
        repaintData();
}

void Plot::repaintData() {
    m_layer->update();
}

void Plot::resizeEvent(QGraphicsSceneResizeEvent* event) {
    QChart::resizeEvent(event);
    m_layer->setBounds(rect());
    rebuild();
}

void Plot::setLegend(std::vector<LegendEntry> entries, int omitted, int labelDigits) {
    const QFontMetricsF metrics(m_font);
    const double line = std::ceil(metrics.height());
    const double left = std::ceil(1.9 * line + labelDigits * metrics.horizontalAdvance(u'0'));
    const double right = size().width() - 1.4 * line;
    const int rows = std::max(1, static_cast<int>(size().height() / line / 5));
    const auto moreText = [](std::size_t count) { return tr("and %1 more").arg(count); };

    m_legend.clear();
    QPointF at(left, 0.4 * line);
    int row = 1;
    for (LegendEntry& entry : entries) {
        const double swatch = entry.color.isValid() ? line : 0;
        if (at.x() + swatch + metrics.horizontalAdvance(entry.label) > right && at.x() > left && row < rows) {
            at = {left, at.y() + 1.1 * line};
            ++row;
        }
        // The last row keeps room to say how many entries follow this one.
        const std::size_t following = entries.size() - m_legend.size() - 1 + omitted;
        const double reserve = row == rows && following > 0 ? metrics.horizontalAdvance(moreText(following)) + line : 0;
        const double room = right - at.x() - swatch - reserve;
        if (metrics.horizontalAdvance(entry.label) > room && at.x() > left)
            break;
        entry.label = metrics.elidedText(entry.label, Qt::ElideMiddle, room);
        const double width = swatch + metrics.horizontalAdvance(entry.label);
        m_legend.push_back({entry, at});
        at.rx() += width + 0.8 * line;
    }
    if (const std::size_t missing = entries.size() - m_legend.size() + omitted; missing > 0) {
        if (at.x() + metrics.horizontalAdvance(moreText(missing)) > right && row < rows)
            at = {left, at.y() + 1.1 * line};
        m_legend.push_back({{moreText(missing), {}}, at});
    }

    const double top = std::ceil(at.y() + (m_legend.empty() ? 0.2 : 1.6) * line);
    const QRectF wanted(left, top, std::max(std::floor(right - left), 1.0),
                        std::max(std::floor(size().height() - top - (isCompact() ? 1.7 : 3.1) * line), 1.0));
    if (std::exchange(m_area, wanted) != wanted) {
        setPlotArea(m_area);
        layout()->setGeometry(rect()); // Or the axes would stay where they were.
    }
}

void Plot::Axis::setTicks(std::vector<Tick> wanted) {
    if (wanted == ticks)
        return;
    for (const QString& label : item->categoriesLabels())
        item->remove(label);
    ticks = std::move(wanted);
    item->setStartValue(-1);
    for (const Tick& tick : ticks)
        item->append(tick.label.toHtmlEscaped(), tick.position); // Qt Charts reads HTML.
}

void Plot::setAxes(const Scale& x, const QString& xTitle, const Scale& y, const QString& yTitle, bool compactY) {
    const QFontMetricsF metrics(m_font);
    double widest = 3 * metrics.horizontalAdvance(u'0');
    for (const Tick& tick : x.ticks(8))
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    m_x.setTicks(x.ticks(std::min(static_cast<int>(m_area.width() / (widest + 1.2 * metrics.height())), 14)));
    m_y.setTicks(y.ticks(std::min(static_cast<int>(m_area.height() / (2 * metrics.height())), 8), compactY));
    m_x.title = xTitle;
    m_y.title = yTitle;
    repaintData();
}

void Plot::paintLayer(QPainter& painter) const {
    painter.save();
    painter.setClipRect(m_area, Qt::IntersectClip);
    paintData(painter);
    painter.restore();

    const QFontMetricsF metrics(m_font);
    const double line = std::ceil(metrics.height());
    painter.setFont(m_font);
    painter.setPen(textColor());
    for (const auto& [entry, at] : m_legend) {
        if (entry.color.isValid())
            painter.fillRect(QRectF(at.x(), at.y() + 0.2 * line, 0.65 * line, 0.65 * line), entry.color);
        painter.drawText(at + QPointF(entry.color.isValid() ? line : 0, metrics.ascent()), entry.label);
    }
    if (!isCompact()) {
        painter.drawText(QRectF(m_area.left(), size().height() - 1.4 * line, m_area.width(), line), Qt::AlignCenter,
                         metrics.elidedText(m_x.shownTitle(), Qt::ElideRight, m_area.width()));
    }
    painter.save();
    painter.translate(0.3 * line, m_area.center().y());
    painter.rotate(-90);
    const double room = 2 * std::min(m_area.center().y(), size().height() - m_area.center().y());
    const QString yTitle = metrics.elidedText(m_y.shownTitle(), Qt::ElideRight, room);
    painter.drawText(QPointF(-metrics.horizontalAdvance(yTitle) / 2, metrics.ascent()), yTitle);
    painter.restore();

    if (!m_notice.isEmpty()) {
        QColor veil = m_colors.color(QPalette::Base);
        veil.setAlpha(170);
        painter.fillRect(m_area.adjusted(1, 0, 0, 0), veil);
        painter.drawText(m_area, Qt::AlignCenter | Qt::TextWordWrap, m_notice);
    }
}

} // namespace pixtally
