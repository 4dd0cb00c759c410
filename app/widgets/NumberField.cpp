#include "app/widgets/NumberField.h"

#include "app/text/NumberText.h"

#include <cmath>

namespace pixtally {

NumberField::NumberField(const QString& name, int digits, const Apply& apply, QWidget* parent)
    : CheckedField(name, std::bind_front(applyText, apply), parent), m_digits(digits) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QString NumberField::applyText(const Apply& apply, const QString& text) {
    if (const std::optional<double> value = typedNumber(text); value || text.trimmed().isEmpty())
        return apply(value);
    return tr("Type a number, such as %1, with no mark between thousands.").arg(editableText(1234.5));
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u'0') * m_digits + 14, QLineEdit::sizeHint().height()};
}

void NumberField::setValue(std::optional<double> value) {
    setTextInForce(value ? editableText(*value) : QString());
}

void NumberField::setAutomaticValue(std::optional<double> value) {
    setPlaceholderText(value ? numberTextForStep(*value, std::abs(*value) / 1000) : QString());
}

} // namespace pixtally
