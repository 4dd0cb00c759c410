#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace pixtally {

// A message above the image that stays until it is dealt with, and interrupts nothing.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Notice, Problem };
    struct Choice {
        QString text;
        std::function<void()> chosen;
    };

    explicit Banner(QWidget* parent = nullptr);

    // Plain text. A choice closes the banner before it acts.
    void showMessage(Tone tone, const QString& text, const std::vector<Choice>& choices = {});
    // Empty while it is closed.
    QString message() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QHBoxLayout* m_choices;
    Tone m_tone = Tone::Notice;
};

} // namespace pixtally
