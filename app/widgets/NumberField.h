#pragma once

#include <QLineEdit>

namespace pixtally {

// A number typed in the user's locale, or nothing, which usually means automatic. It takes effect on Enter or on
// leaving the field; text that is not accepted is explained and replaced by the value in force.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    // Returns why the value is refused, or nothing once it has been applied.
    using Apply = std::function<QString(std::optional<double>)>;

    NumberField(const QString& name, int digits, Apply apply, QWidget* parent = nullptr);

    // Leaves alone what the user is typing.
    void setValue(std::optional<double> value);
    void setAutomaticValue(std::optional<double> value);

    QSize sizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void commit();

    int m_digits;
    Apply m_apply;
    std::optional<double> m_value;
};

// Says beside a field why its text was not accepted.
void explainRefusal(QWidget& field, const QString& reason);

} // namespace pixtally
