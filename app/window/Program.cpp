#include "app/window/Program.h"

#include "app/workspace/Preferences.h"

namespace pixtally {

Program::Program() {
    pairMeasurer.setActive(false);
    devices.start(preferences::device.get());
    QObject::connect(&opener, &Opener::opened, &devices, [this] { devices.warmUp(document.image()->frame->type()); });
}

Program::~Program() {
    tasks.shutDown();
}

} // namespace pixtally
