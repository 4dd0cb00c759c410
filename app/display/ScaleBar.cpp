#include "app/display/ScaleBar.h"

#include "app/display/Turning.h"
#include "app/text/NumberText.h"
#include "core/io/decode/Units.h"

#include <QPainter>

#include <cmath>

namespace pixtally {
namespace {

std::optional<double> valueIn(const Length& length, const std::string& unit) {
    return convertUnit(length.value, QString::fromStdString(length.unit), QString::fromStdString(unit));
}

// The largest of 1, 2 or 5 times a power of ten, in the largest usual unit of which it has one.
Length roundLengthUpTo(const Length& most) {
    Length length = most;
    for (const char* unit : {"nm", "µm", "mm", "m", "km", "mas", "arcsec", "arcmin", "°"}) {
        if (const double value = valueIn(most, unit).value_or(0); value >= 1)
            length = {value, unit};
    }
    const double decade = std::pow(10.0, std::floor(std::log10(length.value)));
    length.value = decade * (length.value >= 5 * decade ? 5 : length.value >= 2 * decade ? 2 : 1);
    return length;
}

} // namespace

std::optional<Length> ScaleBar::pixelWidthOf(const std::optional<PixelSize>& size, Orientation orientation) {
    if (!size)
        return {};
    return Length{swapsAxes(orientation) ? size->height : size->width, size->unit};
}

std::optional<ScaleBar> ScaleBar::place(const Length& pixel, double scale, const QRect& picture, const QFont& font,
                                        const std::optional<Length>& wanted) {
    const QFontMetrics metrics(font);
    const int margin = metrics.height() / 2;
    const int padding = metrics.height() / 3;
    const int room = picture.width() - 2 * (margin + padding);
    const auto widthOf = [&](const Length& length) {
        return valueIn(length, pixel.unit).value_or(0) / pixel.value * scale;
    };
    const auto fits = [&](const Length& length) { return widthOf(length) >= 1 && widthOf(length) <= room; };
    const bool isWanted = wanted && fits(*wanted);
    const Length length = isWanted ? *wanted : roundLengthUpTo({picture.width() / scale * pixel.value / 4, pixel.unit});
    if (!fits(length))
        return {};

    const QString unit = QString::fromStdString(length.unit);
    const QString label = numberText(length.value) + (unit == u"°" ? unit : u' ' + unit);
    const int thickness = std::max(metrics.height() / 4, 2);
    const int width = std::max(static_cast<int>(std::ceil(widthOf(length))), metrics.horizontalAdvance(label));
    QRect plate(0, 0, width + 2 * padding, metrics.height() + thickness + 3 * padding / 2);
    plate.moveBottomLeft(picture.bottomLeft() + QPoint(margin, -margin));
    if (!picture.contains(plate))
        return {};
    const QRectF bar(plate.left() + padding + std::floor((width - widthOf(length)) / 2),
                     plate.bottom() + 1 - padding - thickness, widthOf(length), thickness);
    return ScaleBar{plate, bar, label, font, isWanted};
}

void ScaleBar::paint(QPainter& painter) const {
    painter.fillRect(plate, QColor(0, 0, 0, 150));
    painter.fillRect(bar, Qt::white);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const QFontMetricsF metrics(font);
    painter.drawText(
        QPointF(QRectF(plate).center().x() - metrics.horizontalAdvance(label) / 2, bar.top() - metrics.descent() - 1),
        label);
}

} // namespace pixtally
