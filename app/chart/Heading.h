#pragma once

#include <QFont>
#include <QStringList>

class QPainter;

namespace pixtally {

// The bold text above the plots of an exported picture. It takes up to a third of the height, and only then is cut.
class Heading {
public:
    Heading(const QString& text, const QFont& font, QSizeF picture);

    double height() const;
    void paint(QPainter& painter) const;

private:
    QFont m_font;
    double m_line; // Its height, and the margin at each side.
    QStringList m_lines;
};

} // namespace pixtally
