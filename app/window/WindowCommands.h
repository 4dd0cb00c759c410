#pragma once

#include "app/devices/DeviceChoice.h"
#include "app/shell/Shell.h"
#include "app/window/ActivityView.h"

namespace pixtally {

// The commands that belong to no feature: quit, cancel, theme, language and help.
class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(pixtally::WindowCommands)

public:
    static void addTo(Shell& shell, ActivityView& activity, const DeviceChoice& devices);
    static void addAppearance(Shell& shell, const std::function<void()>& languageChosen);
};

} // namespace pixtally
