#pragma once

#include "app/tasks/Tasks.h"

namespace pixtally {

// The OpenCL devices and the one in use. Even listing them can take long, so that too is done off the GUI thread.
class DeviceChoice : public QObject {
    Q_OBJECT

public:
    DeviceChoice(Tasks& tasks, Messages& messages) : m_tasks(tasks), m_messages(messages) {}

    // Finds the devices and starts the one of this name, or else the best.
    void start(const QString& preferredName);
    void choose(int index, const DeviceOverrides& overrides = {});
    // Builds the kernels for such samples before they are needed.
    void warmUp(SampleType type);

    const std::vector<DeviceInfo>& devices() const { return m_devices; }
    const std::optional<DeviceInfo>& active() const { return m_active; }

signals:
    void changed();

private:
    void use(const std::string& choice, const DeviceOverrides& overrides = {});

    Tasks& m_tasks;
    Messages& m_messages;
    std::vector<DeviceInfo> m_devices;
    std::optional<DeviceInfo> m_active;
};

} // namespace pixtally
