#include "app/widgets/TextLine.h"

#include <QPainter>

namespace pixtally {

TextLine::TextLine(int characters, Qt::Alignment alignment, QWidget* parent)
    : QWidget(parent), m_characters(characters), m_alignment(alignment) {}

void TextLine::setText(const QString& text) {
    if (std::exchange(m_text, text) == text)
        return;
    setAccessibleName(text);
    update();
}

QSize TextLine::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * m_characters, fontMetrics().height() + 2};
}

QSize TextLine::minimumSizeHint() const {
    return sizeHint().boundedTo({40, QWIDGETSIZE_MAX});
}

void TextLine::paintEvent(QPaintEvent*) {
    QPainter(this).drawText(rect(), m_alignment | Qt::AlignVCenter,
                            fontMetrics().elidedText(m_text, Qt::ElideRight, width()));
}

} // namespace pixtally
