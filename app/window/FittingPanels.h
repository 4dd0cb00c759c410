#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// Puts a panel away while it does not apply to the image, and brings it back when it does. In between, the user may
// still call it up.
class FittingPanels : public QObject {
    Q_OBJECT

public:
    explicit FittingPanels(Shell& shell);

    // After the layout has been set anew.
    void start();
    // The window's state, with the panels that are only put away counted as shown.
    QByteArray layout() const;

private:
    struct Panel {
        QDockWidget* dock;
        Actions::Condition applies;
        bool applied = true;
        bool isPutAway = false;
    };

    void follow();

    Shell& m_shell;
    std::vector<Panel> m_panels; // None before the start.
};

} // namespace pixtally
