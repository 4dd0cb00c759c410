#pragma once

#include "app/tasks/Task.h"

#include <QObject>

#include <vector>

namespace pixtally {

// Something that the user is told above the image. It stays until it is dealt with, and interrupts nothing.
struct Message {
    struct Choice {
        QString text;
        std::function<void()> chosen;
    };

    QString key;  // A later message with the same key replaces this one.
    QString text; // Plain text.
    std::vector<Choice> choices;
    bool isProblem = false;
};

// All that the program has to tell the user without asking. GUI thread only.
class Messages : public QObject {
    Q_OBJECT

public:
    // The oldest first.
    const std::vector<Message>& all() const { return m_all; }

    void show(Message message);
    void withdraw(const QString& key);
    void clear();

    // Each of these two replaces the last of its kind.
    void showProblem(const QString& text);
    void showRemark(const QString& text);
    // Something that the user asked for has worked. A problem that they saw before they asked is over.
    void showSuccess(const QString& text, Clock::time_point askedAt = Clock::now());

signals:
    void changed();
    void problemShown();
    void succeeded(const QString& text);

private:
    std::vector<Message> m_all;
    Clock::time_point m_problemSince;
};

} // namespace pixtally
