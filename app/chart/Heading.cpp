#include "app/chart/Heading.h"

#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace pixtally {

Heading::Heading(const QString& text, const QFont& font, QSizeF picture)
    : m_font(font), m_line(std::ceil(QFontMetricsF(font).height())) {
    m_font.setBold(true);
    const double width = picture.width() - 2 * m_line;
    const int mostLines = std::max(1, static_cast<int>(picture.height() / 3 / m_line));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, m_font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (qsizetype start = 0; start < text.size(); start += m_lines.back().size()) {
        if (m_lines.size() + 1 == mostLines) {
            m_lines.append(QFontMetricsF(m_font).elidedText(text.mid(start), Qt::ElideMiddle, width));
            break;
        }
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        m_lines.append(text.mid(start, line.textLength()));
    }
    layout.endLayout();
}

double Heading::height() const {
    return m_lines.isEmpty() ? 0 : std::ceil((static_cast<double>(m_lines.size()) + 0.7) * m_line);
}

void Heading::paint(QPainter& painter) const {
    painter.setFont(m_font);
    painter.setPen(Qt::black);
    for (int row = 0; row < m_lines.size(); ++row)
        painter.drawText(QPointF(m_line, (row + 1.5) * m_line), m_lines[row]);
}

} // namespace pixtally
