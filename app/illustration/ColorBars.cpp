#include "app/illustration/ColorBars.h"

#include "app/chart/Scale.h"
#include "app/text/ChannelText.h"
#include "app/text/NumberText.h"

#include <QPainter>

namespace pixtally {
namespace {

// Centred under its tick, but within the bar.
double labelStart(const Tick& tick, const QFontMetricsF& metrics, double barWidth) {
    const double width = metrics.horizontalAdvance(tick.label);
    return std::max(std::min(tick.position * barWidth - width / 2, barWidth - width), 0.0);
}

std::vector<Tick> ticksThatFit(ValueRange values, const QFontMetricsF& metrics, double width) {
    const auto collide = [&](const Tick& left, const Tick& right) {
        return labelStart(left, metrics, width) + metrics.horizontalAdvance(left.label) + metrics.height() / 3 >
               labelStart(right, metrics, width);
    };
    for (int most = std::max(static_cast<int>(width / (3 * metrics.height())), 5); most >= 2; --most) {
        std::vector<Tick> ticks = Scale{values}.ticks(most);
        if (std::ranges::adjacent_find(ticks, collide) == ticks.end())
            return ticks;
    }
    return {};
}

} // namespace

ColorBars::ColorBars(const Picture& picture, const QFont& font, int width)
    : m_font(font), m_line(QFontMetrics(font).height()),
      m_columns(std::clamp(width / (9 * m_line), 1, static_cast<int>(picture.layers.size()))),
      m_cell(width / m_columns, 7 * m_line / 2) {
    for (const Picture::Layer& layer : picture.layers) {
        const ChannelInfo& channel = layer.channel.info;
        Bar& bar = m_bars.emplace_back(Bar{withUnit(channelTitle(channel, picture.layers.size() == 1), channel.unit),
                                           layer.contrast, layer.colors});
        for (QRgb& color : bar.colors)
            color = 0xff000000U | (picture.inks ? ~color : color);
    }
}

int ColorBars::height() const {
    return (static_cast<int>(m_bars.size()) + m_columns - 1) / m_columns * m_cell.height();
}

void ColorBars::paint(QPainter& painter) const {
    painter.setFont(m_font);
    painter.setPen(QPen(Qt::black, m_line / 20.0));
    painter.setBrush(Qt::NoBrush);
    for (int i = 0; i < std::ssize(m_bars); ++i) {
        const int row = i / m_columns;
        paintBar(painter, m_bars[i], {QPoint(i % m_columns * m_cell.width(), row * m_cell.height()), m_cell});
    }
}

void ColorBars::paintBar(QPainter& painter, const Bar& bar, const QRect& cell) const {
    const QFontMetricsF metrics(m_font);
    const QRectF strip(
        QRect(cell.left() + m_line / 2, cell.top() + 4 * m_line / 3, cell.width() - m_line, 2 * m_line / 3));
    QImage colors(strip.size().toSize(), QImage::Format_RGB32);
    for (int y = 0; y < colors.height(); ++y) {
        for (int x = 0; x < colors.width(); ++x)
            colors.setPixel(x, y, bar.colors[x * (bar.colors.size() - 1) / std::max(colors.width() - 1, 1)]);
    }
    painter.drawImage(strip.topLeft(), colors);
    painter.drawRect(strip);

    // The ends are named beside the title, so that the ticks are all round and evenly spaced. Where there is no room
    // for that, they are the only ticks.
    const double step = bar.values.high / 100 - bar.values.low / 100;
    std::vector<Tick> ticks{{0, numberTextForStep(bar.values.low, step)},
                            {1, numberTextForStep(bar.values.high, step)}};
    const QString ends = ticks[0].label + u" – "_qs + ticks[1].label;
    const double baseline = strip.top() - metrics.descent() - 1;
    painter.drawText(QPointF(strip.left(), baseline), metrics.elidedText(bar.title, Qt::ElideMiddle, strip.width()));
    if (metrics.horizontalAdvance(bar.title + u"  "_qs + ends) <= strip.width()) {
        painter.drawText(QPointF(strip.right() - metrics.horizontalAdvance(ends), baseline), ends);
        ticks = ticksThatFit(bar.values, metrics, strip.width());
    }

    const double tickEnd = strip.bottom() + m_line / 5.0;
    for (const Tick& tick : ticks) {
        const double x = strip.left() + tick.position * strip.width();
        const double start = strip.left() + labelStart(tick, metrics, strip.width());
        painter.drawLine(QPointF(x, strip.bottom()), QPointF(x, tickEnd));
        painter.drawText(QPointF(start, tickEnd + metrics.ascent()), tick.label);
    }
}

} // namespace pixtally
