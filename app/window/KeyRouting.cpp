#include "app/window/KeyRouting.h"

#include "app/widgets/CheckedField.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QListView>
#include <QPlainTextEdit>

#include <algorithm>

namespace pixtally {

KeyRouting::KeyRouting(const Actions& actions, QWidget* home) : QObject(home), m_actions(actions), m_home(home) {
    qApp->installEventFilter(this);
}

bool KeyRouting::isCommand(const QKeyEvent& event) const {
    using enum QKeySequence::StandardKey;
    const auto matches = [&](QKeySequence::StandardKey key) { return event.matches(key); };
    if (!event.modifiers().testFlag(Qt::ControlModifier) ||
        std::ranges::any_of(std::array{Copy, Paste, Undo, Redo, SelectAll}, matches))
        return false;
    return std::ranges::any_of(m_actions.findChildren<QAction*>(), [&](const QAction* action) {
        return action->shortcuts().contains(QKeySequence(event.keyCombination()));
    });
}

// Refused text keeps the keyboard, or its correction would be taken for commands.
void KeyRouting::leaveField() {
    const auto* field = qobject_cast<const CheckedField*>(m_home->window()->focusWidget());
    if (field == nullptr || field->refusal().isEmpty())
        m_home->setFocus();
}

void KeyRouting::applyTyped() const {
    if (auto* field = qobject_cast<CheckedField*>(m_home->window()->focusWidget()))
        field->commit();
}

bool KeyRouting::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut ||
        (event->type() == QEvent::MouseButtonPress && qobject_cast<QAbstractButton*>(watched) != nullptr))
        applyTyped();
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* field = qobject_cast<QWidget*>(watched);
    if (field == nullptr || field->window() != m_home->window())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isOverride = event->type() == QEvent::ShortcutOverride;
    // Lists and read-only texts do not claim these keys themselves.
    const bool isText = qobject_cast<const QPlainTextEdit*>(field) != nullptr;
    const bool canSelectAll = isText || qobject_cast<const QListView*>(field) != nullptr;
    if (isOverride &&
        ((canSelectAll && key.matches(QKeySequence::SelectAll)) || (isText && key.matches(QKeySequence::Copy)))) {
        event->accept();
        return true;
    }
    if (!field->testAttribute(Qt::WA_InputMethodEnabled))
        return false;
    if (isOverride)
        return isCommand(key);
    // A list ends the editing of its items itself.
    const bool isInList = field->parentWidget() != nullptr &&
                          qobject_cast<QAbstractItemView*>(field->parentWidget()->parentWidget()) != nullptr;
    if (!isInList && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Escape))
        QMetaObject::invokeMethod(this, &KeyRouting::leaveField, Qt::QueuedConnection);
    return false;
}

} // namespace pixtally
