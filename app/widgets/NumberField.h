#pragma once

#include "app/widgets/CheckedField.h"

#include <optional>

namespace pixtally {

// A number typed in the user's locale, or nothing, which usually means automatic.
class NumberField : public CheckedField {
    Q_OBJECT

public:
    // Returns why the value is refused, or nothing once it has been applied.
    using Apply = std::function<QString(std::optional<double>)>;

    NumberField(const QString& name, int digits, const Apply& apply, QWidget* parent = nullptr);

    void setValue(std::optional<double> value);
    void setAutomaticValue(std::optional<double> value);
    QSize sizeHint() const override;

private:
    static QString applyText(const Apply& apply, const QString& text);

    int m_digits;
};

} // namespace pixtally
