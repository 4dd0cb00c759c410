#pragma once

#include "app/tasks/Messages.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;

namespace pixtally {

// Shows one message, with a button for each of its choices.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    // A choice closes the banner before it acts.
    void showMessage(const Message& message);
    // Empty while it is closed.
    QString message() const;

signals:
    // By its close button or a choice.
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QHBoxLayout* m_choices;
    bool m_isProblem = false;
};

} // namespace pixtally
