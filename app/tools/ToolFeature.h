#pragma once

#include "app/shell/Shell.h"
#include "app/tools/ToolBox.h"

namespace pixtally {

// The Tools menu, and undo and redo, which have to end a gesture first.
class ToolFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ToolFeature)

public:
    ToolFeature(Shell& shell, ToolBox& tools);

private:
    static void addToolMenu(Shell& shell, ToolBox& tools);
    static void addUndo(Shell& shell, ToolBox& tools);
};

} // namespace pixtally
