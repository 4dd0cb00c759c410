#include "app/tasks/Messages.h"

namespace pixtally {

void Messages::show(Message message) {
    std::erase_if(m_all, [&](const Message& each) { return each.key == message.key; });
    m_all.push_back(std::move(message));
    emit changed();
}

void Messages::withdraw(const QString& key) {
    if (std::erase_if(m_all, [&](const Message& each) { return each.key == key; }) > 0)
        emit changed();
}

void Messages::clear() {
    m_all.clear();
    emit changed();
}

void Messages::showProblem(const QString& text) {
    m_problemSince = Clock::now();
    show({.key = QStringLiteral("problem"), .text = text, .isProblem = true});
    emit problemShown();
}

void Messages::showRemark(const QString& text) {
    show({QStringLiteral("remark"), text});
}

void Messages::showSuccess(const QString& text, Clock::time_point askedAt) {
    if (m_problemSince < askedAt)
        withdraw(QStringLiteral("problem"));
    emit succeeded(text);
}

} // namespace pixtally
