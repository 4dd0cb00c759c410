#include "app/widgets/NumberField.h"

#include "app/text/NumberText.h"

#include <QKeyEvent>
#include <QTextDocument>
#include <QTimer>
#include <QToolTip>

namespace pixtally {

NumberField::NumberField(const QString& name, int digits, Apply apply, QWidget* parent)
    : QLineEdit(parent), m_digits(digits), m_apply(std::move(apply)) {
    setAccessibleName(name);
    setToolTip(name);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &NumberField::commit);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * m_digits + 14, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value) {
    m_value = value;
    if (const QString wanted = value ? editableText(*value) : QString(); !isModified() && text() != wanted) {
        setText(wanted);
        setCursorPosition(0);
    }
}

void NumberField::setAutomaticValue(std::optional<double> value) {
    setPlaceholderText(value ? numberTextForStep(*value, std::abs(*value) / 1000) : QString());
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setModified(false);
        setValue(m_value);
    }
    QLineEdit::keyPressEvent(event);
}

void NumberField::commit() {
    if (!isModified())
        return;
    setModified(false);
    const std::optional<double> value = typedNumber(text());
    const QString refusal =
        value || text().trimmed().isEmpty() ? m_apply(value) : tr("Type a number, such as %1.").arg(editableText(12.5));
    setValue(m_value);
    if (!refusal.isEmpty())
        explainRefusal(*this, refusal);
}

void explainRefusal(QWidget& field, const QString& reason) {
    // Later, as the key that ended the edit would close it again.
    QTimer::singleShot(150, &field, [&field, reason] {
        QToolTip::showText(field.mapToGlobal(field.rect().bottomLeft()),
                           Qt::convertFromPlainText(reason, Qt::WhiteSpaceNormal), nullptr, {}, 6000);
    });
}

} // namespace pixtally
