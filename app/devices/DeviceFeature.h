#pragma once

#include "app/devices/DeviceChoice.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Device menu.
class DeviceFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::DeviceFeature)

public:
    DeviceFeature(Shell& shell, DeviceChoice& devices);
};

} // namespace pixtally
