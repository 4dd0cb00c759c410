#pragma once

#include "app/shell/Actions.h"

class QKeyEvent;

namespace pixtally {

// Keeps text fields from holding on to the keyboard: the window's Ctrl shortcuts work in them (X11 would make Ctrl+E
// "end of line"), and Enter or Esc hands the focus back, so that the next key chooses a tool. A list keeps Ctrl+A.
// Shortcuts and tool buttons leave the focus where it is, so what was typed is applied before they act.
class KeyRouting : public QObject {
    Q_OBJECT

public:
    // Lives as long as home, which gets the focus.
    KeyRouting(const Actions& actions, QWidget* home);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void leaveField();
    void applyTyped() const;
    bool isCommand(const QKeyEvent& event) const;

    const Actions& m_actions;
    QWidget* m_home;
};

} // namespace pixtally
