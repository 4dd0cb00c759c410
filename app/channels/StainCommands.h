#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// The commands that choose stains, by name or from the colour of a region.
class StainCommands {
    Q_DECLARE_TR_FUNCTIONS(pixtally::StainCommands)

public:
    static void addTo(Shell& shell, QMenu* menu);

private:
    static void use(Workspace& work, const std::optional<Stains>& stains);
    static void takeFromRegion(Workspace& work, std::size_t which);
};

} // namespace pixtally
