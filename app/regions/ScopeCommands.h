#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// The commands that say which images and frames a region belongs to.
class ScopeCommands {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ScopeCommands)

public:
    static void addTo(Shell& shell, QMenu* menu);

private:
    static void tellOfParting(Workspace& work, const std::vector<Parting>& partings);
};

} // namespace pixtally
