#include "app/widgets/CheckedField.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextDocument>
#include <QTimer>
#include <QToolTip>

namespace pixtally {

CheckedField::CheckedField(const QString& name, ApplyText apply, QWidget* parent)
    : QLineEdit(parent), m_apply(std::move(apply)) {
    setAccessibleName(name);
    setToolTip(name);
    connect(this, &QLineEdit::editingFinished, this, &CheckedField::commit);
}

void CheckedField::setTextInForce(const QString& text) {
    const bool isNew = std::exchange(m_inForce, text) != text;
    if (!isModified() && (isNew || m_refusal.isEmpty()))
        showTextInForce();
}

void CheckedField::showTextInForce() {
    setRefusal({});
    setModified(false);
    if (text() != m_inForce) {
        setText(m_inForce);
        setCursorPosition(0);
    }
}

void CheckedField::setRefusal(const QString& reason) {
    if (std::exchange(m_refusal, reason) == reason)
        return;
    setAccessibleDescription(reason);
    update();
}

void CheckedField::commit() {
    if (!isModified())
        return;
    setModified(false);
    const QString reason = m_apply(text());
    if (reason.isEmpty()) {
        showTextInForce();
        return;
    }
    setRefusal(reason);
    // Later, as the key that ended the edit would close it again.
    QTimer::singleShot(150, this, [this, reason] {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), Qt::convertFromPlainText(reason, Qt::WhiteSpaceNormal),
                           nullptr, {}, 6000);
    });
}

void CheckedField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        showTextInForce();
    QLineEdit::keyPressEvent(event);
}

void CheckedField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (m_refusal.isEmpty())
        return;
    QPainter painter(this);
    painter.setPen(QPen(QColor(0xd9, 0x48, 0x2b), 2));
    painter.setBrush(QColor(0xd9, 0x48, 0x2b, 46));
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

} // namespace pixtally
