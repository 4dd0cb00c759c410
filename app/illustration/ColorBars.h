#pragma once

#include "app/display/Picture.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace pixtally {

// For each layer of a picture, its name and unit, and its colours along an axis of values. They stand side by side as
// far as the width allows.
class ColorBars {
public:
    ColorBars(const Picture& picture, const QFont& font, int width);

    int height() const;
    // From the origin down.
    void paint(QPainter& painter) const;

private:
    struct Bar {
        QString title;
        ValueRange values;
        std::vector<QRgb> colors;
    };

    void paintBar(QPainter& painter, const Bar& bar, const QRect& cell) const;

    std::vector<Bar> m_bars;
    QFont m_font;
    int m_line; // The height of the text.
    int m_columns;
    QSize m_cell;
};

} // namespace pixtally
