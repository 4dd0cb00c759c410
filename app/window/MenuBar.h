#pragma once

#include "app/shell/Shell.h"

class QToolBar;

namespace pixtally {

// Puts the features' actions and menus into the menu bar and the toolbar.
class MenuBar {
    Q_DECLARE_TR_FUNCTIONS(pixtally::MenuBar)

public:
    static void fill(Shell& shell);
    // It is hidden at first, and takes the tools' options.
    static QToolBar* addToolBar(Shell& shell, QWidget* toolOptions);
};

} // namespace pixtally
