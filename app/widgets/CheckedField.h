#pragma once

#include <QLineEdit>

#include <functional>

namespace pixtally {

// A field whose text takes effect on Enter or on leaving it. Text that is refused stays, marked in red and explained,
// until it is corrected or Esc brings back the text in force.
class CheckedField : public QLineEdit {
    Q_OBJECT

public:
    // Returns why the text is refused, or nothing once it has been applied.
    using ApplyText = std::function<QString(const QString&)>;

    CheckedField(const QString& name, ApplyText apply, QWidget* parent = nullptr);

    // Leaves alone what the user is typing.
    void setTextInForce(const QString& text);
    // Empty unless the text on show was refused.
    const QString& refusal() const { return m_refusal; }
    // Applies what was typed, if anything was.
    void commit();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showTextInForce();
    void setRefusal(const QString& reason);

    ApplyText m_apply;
    QString m_inForce;
    QString m_refusal;
};

} // namespace pixtally
