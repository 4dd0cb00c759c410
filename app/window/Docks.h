#pragma once

#include "app/shell/Shell.h"
#include "app/window/FittingPanels.h"

class QToolBar;

namespace pixtally {

// Where the toolbar and the panels are, and the commands that show them and put them back.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Docks)

public:
    Docks(Shell& shell, QToolBar* toolBar);

    // Shows them as the user last had them. Until then the start page has the window to itself.
    void restore(bool hasBatchRows);
    void remember() const;

private:
    void shareCorners();
    void reset();

    Shell& m_shell;
    QToolBar* m_toolBar;
    QMenu* m_menu;
    FittingPanels m_fitting{m_shell};
    bool m_shown = false;
};

} // namespace pixtally
