#include "app/devices/DeviceFeature.h"

#include "app/workspace/Preferences.h"

#include <QMenu>

namespace pixtally {

DeviceFeature::DeviceFeature(Shell& shell, DeviceChoice& devices) {
    QMenu* menu = shell.actions().addMenu("deviceMenu", tr("&Device"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&measurer = shell.work().measurer, &devices, menu] {
        menu->clear();
        for (const DeviceInfo& device : devices.devices()) {
            const QString name = QString::fromStdString(device.name);
            const QString text =
                QStringLiteral("%1 (%2)").arg(name, device.isGpu ? QStringLiteral("GPU") : QStringLiteral("CPU"));
            QAction* action = menu->addAction(text, menu, [&measurer, &devices, name, index = device.index] {
                preferences::device.set(name);
                devices.choose(index);
                measurer.refresh();
            });
            action->setCheckable(true);
            action->setChecked(devices.active() && devices.active()->index == device.index);
        }
        if (menu->isEmpty())
            menu->addAction(tr("No OpenCL device"))->setEnabled(false);
    });
}

} // namespace pixtally
