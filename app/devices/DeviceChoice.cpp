#include "app/devices/DeviceChoice.h"

#include "app/text/ErrorText.h"

namespace pixtally {

void DeviceChoice::start(const QString& preferredName) {
    use({});
    const TaskPtr task = makeTask();
    task->failed = [](const Error&) {}; // use() reports it.
    m_tasks.runOnEngine(Lane::Live, task, [this, name = preferredName.toStdString()](const EngineTurn&) {
        return [this, name, devices = listDevices()] {
            m_devices = devices;
            emit changed();
            const auto preferred = std::ranges::find(devices, name, &DeviceInfo::name);
            if (preferred != devices.end() && m_active && m_active->index != preferred->index)
                choose(preferred->index);
        };
    });
}

void DeviceChoice::choose(int index, const DeviceOverrides& overrides) {
    use(std::to_string(index), overrides);
}

void DeviceChoice::use(const std::string& choice, const DeviceOverrides& overrides) {
    const auto onFallback = [this](const Error& cause, const DeviceInfo& replacement) {
        m_tasks.deliver(makeTask(), [this, cause, replacement] {
            m_active = replacement;
            emit changed();
            m_messages.showRemark(errorText(cause) + u' ' +
                                  tr("The work has moved to %1.").arg(QString::fromStdString(replacement.name)));
        });
    };
    m_tasks.useDevice({.device = choice, .onFallback = onFallback, .overrides = overrides, .leavesWrongDevice = true});
    m_tasks.runOnEngine(Lane::Live, makeTask(), [this](const EngineTurn& turn) {
        return [this, device = turn.engine.device()] {
            m_active = device;
            emit changed();
        };
    });
}

void DeviceChoice::warmUp(SampleType type) {
    const TaskPtr task = makeTask();
    task->failed = [](const Error&) {}; // Measuring reports it.
    m_tasks.runOnEngine(Lane::Quick, task, [type](const EngineTurn& turn) {
        turn.engine.warmUp(type);
        return Continuation();
    });
}

} // namespace pixtally
