#include "app/illustration/ColorBars.h"

#include "app/chart/Scale.h"
#include "app/text/ChannelText.h"
#include "app/text/NumberText.h"

#include <QPainter>

namespace pixtally {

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
    painter.drawText(strip.topLeft() - QPointF(0, metrics.descent() + 1),
                     metrics.elidedText(bar.title, Qt::ElideMiddle, strip.width()));

    const double tickEnd = strip.bottom() + m_line / 5.0;
    const auto mark = [&](double x, const QString& label, double labelStart) {
        painter.drawLine(QPointF(x, strip.bottom()), QPointF(x, tickEnd));
        painter.drawText(QPointF(labelStart, tickEnd + metrics.ascent()), label);
    };
    // The ends are always named, and round values between them where there is room.
    const double step = bar.values.high / 100 - bar.values.low / 100;
    const QString low = numberTextForStep(bar.values.low, step);
    const QString high = numberTextForStep(bar.values.high, step);
    const double lastStart = strip.right() - metrics.horizontalAdvance(high);
    mark(strip.left(), low, strip.left());
    mark(strip.right(), high, lastStart);
    double taken = strip.left() + metrics.horizontalAdvance(low);
    for (const Tick& tick : Scale{bar.values}.ticks(static_cast<int>(strip.width() / (3 * m_line)))) {
        const double x = strip.left() + tick.position * strip.width();
        const double reach = metrics.horizontalAdvance(tick.label) / 2;
        if (x - reach > taken + m_line / 2.0 && x + reach < lastStart - m_line / 2.0) {
            mark(x, tick.label, x - reach);
            taken = x + reach;
        }
    }
}

} // namespace pixtally
