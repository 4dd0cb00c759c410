#include "app/shell/Actions.h"

#include "app/widgets/Icons.h"

#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace pixtally {

Actions::Builder& Actions::Builder::keys(const QList<QKeySequence>& shortcuts) {
    m_action->setShortcuts(shortcuts);
    m_action->setToolTip(
        QStringLiteral("%1 (%2)").arg(m_action->toolTip(), shortcuts[0].toString(QKeySequence::NativeText)));
    return *this;
}

Actions::Builder& Actions::Builder::enabledIf(Condition condition) {
    m_owner.m_updates.emplace_back([action = m_action, holds = std::move(condition)] { action->setEnabled(holds()); });
    return *this;
}

Actions::Builder& Actions::Builder::checkedIf(Condition condition) {
    m_action->setCheckable(true);
    m_action->setIconVisibleInMenu(false); // It would hide the tick.
    m_owner.m_updates.emplace_back([action = m_action, holds = std::move(condition)] { action->setChecked(holds()); });
    return *this;
}

Actions::Builder& Actions::Builder::button(const QString& text) {
    m_action->setIconText(text);
    return *this;
}

QAction* Actions::Builder::run(std::function<void()> handler) {
    connect(m_action, &QAction::triggered, &m_owner, [owner = &m_owner, act = std::move(handler)] {
        act();
        owner->refresh();
    });
    return m_action;
}

Actions::Builder Actions::add(const QString& id, const QString& text, const QString& tip) {
    auto* action = new QAction(themedIcon(id), text, this);
    action->setObjectName(id);
    action->setToolTip(tip);
    // Chinese carries its mnemonic as "(&O)", of which Qt would leave the letter on a button.
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&)"));
    action->setIconText(QString(text).remove(mnemonic));
    action->setWhatsThis(tip); // Stays free of the shortcut, for the list in Help.
    return {*this, action};
}

Actions::Builder Actions::add(QMenu* menu, const QString& id, const QString& text, const QString& tip) {
    const Builder builder = add(id, text, tip);
    menu->addAction((*this)[id]);
    return builder;
}

QMenu* Actions::addMenu(const QString& id, const QString& title) {
    auto* added = new QMenu(title, m_menuBar);
    added->setObjectName(id);
    added->setToolTipsVisible(true);
    return added;
}

QMenu* Actions::menu(const QString& id) const {
    return m_menuBar->findChild<QMenu*>(id, Qt::FindDirectChildrenOnly);
}

QAction* Actions::operator[](const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

QToolButton* Actions::makeButton(const QString& id, Qt::ToolButtonStyle style) const {
    auto* button = new QToolButton;
    button->setDefaultAction((*this)[id]);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setIconSize({18, 18});
    return button;
}

QToolButton* Actions::makeButtonWhileEnabled(const QString& id) const {
    QToolButton* button = makeButton(id);
    button->hide();
    const auto follow = [button] { button->setHidden(!button->defaultAction()->isEnabled()); };
    connect(button->defaultAction(), &QAction::enabledChanged, button, follow);
    QMetaObject::invokeMethod(button, follow, Qt::QueuedConnection); // Without a parent, it would show as a window.
    return button;
}

void Actions::refresh() {
    for (const auto& update : m_updates)
        update();
}

} // namespace pixtally
