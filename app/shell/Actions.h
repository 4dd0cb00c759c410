#pragma once

#include <QAction>

class QMenu;
class QToolButton;

namespace pixtally {

// Every command of the window. An action cannot be made without a tooltip, and its state is derived from the document
// rather than kept in step with it.
class Actions : public QObject {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;

    class Builder {
    public:
        Builder(Actions& owner, QAction* action) : m_owner(owner), m_action(action) {}

        Builder& keys(const QList<QKeySequence>& shortcuts);
        Builder& key(const QKeySequence& shortcut) { return keys({shortcut}); }
        Builder& enabledIf(Condition condition);
        Builder& checkedIf(Condition condition);
        // A shorter text for buttons.
        Builder& button(const QString& text);
        QAction* run(std::function<void()> handler);

    private:
        Actions& m_owner;
        QAction* m_action;
    };

    // It becomes the parent of the menus.
    explicit Actions(QWidget* menuBar) : m_menuBar(menuBar) {}

    // The id is also the object's name and, if there is such an icon, the icon's.
    // Without a menu, app/window/MenuBar.cpp has to list the id.
    Builder add(const QString& id, const QString& text, const QString& tip);
    Builder add(QMenu* menu, const QString& id, const QString& text, const QString& tip);
    QMenu* addMenu(const QString& id, const QString& title);
    // Null if there is none.
    QMenu* menu(const QString& id) const;
    QAction* operator[](const QString& id) const;
    QToolButton* makeButton(const QString& id, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;

    // It is hidden while the action is disabled.
    QToolButton* makeButtonWhileEnabled(const QString& id) const;
    void refresh();

private:
    QWidget* m_menuBar;
    std::vector<std::function<void()>> m_updates;
};

} // namespace pixtally
