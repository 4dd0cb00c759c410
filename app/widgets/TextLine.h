#pragma once

#include <QWidget>

namespace pixtally {

// One line of plain text, cut to fit. Unlike a QLabel it never reads HTML, and new text causes no new layout, so it
// can follow the pointer.
class TextLine : public QWidget {
    Q_OBJECT

public:
    explicit TextLine(int characters, Qt::Alignment alignment = Qt::AlignLeft, QWidget* parent = nullptr);

    const QString& text() const { return m_text; }
    void setText(const QString& text);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_characters;
    Qt::Alignment m_alignment;
    QString m_text;
};

} // namespace pixtally
