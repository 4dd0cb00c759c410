#include "core/compute/EngineState.h"

namespace pixtally {

Engine::State::State(EngineOptions options)
    : m_options(std::move(options)), m_devices(listDevices()), m_device(chooseDevice(m_devices, m_options.device)) {
    m_device.hasDoubles = m_device.hasDoubles && !m_options.overrides.withoutDoubles;
}

std::optional<DeviceInfo> Engine::State::replacement() const {
    for (const DeviceInfo& device : m_devices) {
        if (device.isCpu && (device.index != m_device.index || m_options.overrides != DeviceOverrides()))
            return device;
    }
    return std::nullopt;
}

Backend& Engine::State::backendFor(bool needsDoubles) {
    if (needsDoubles && !m_device.hasDoubles) {
        const std::optional<DeviceInfo> cpu = replacement();
        if (!cpu)
            throw Error(ErrorCode::NoSuchDevice, {"cpu"}, "cl_khr_fp64");
        if (!m_backendWithDoubles)
            m_backendWithDoubles = std::make_unique<Backend>(*cpu, DeviceOverrides(), m_timings);
        return *m_backendWithDoubles;
    }
    if (!m_backend)
        m_backend = std::make_unique<Backend>(m_device, m_options.overrides, m_timings);
    return *m_backend;
}

// A slice that broke off leaves caches and tallies half written.
void Engine::State::reset() {
    m_backend.reset();
    m_backendWithDoubles.reset();
    m_planner = {};
}

void Engine::State::run(bool needsDoubles, const std::function<void(Backend&)>& work) {
    for (bool mayMove = !needsDoubles || m_device.hasDoubles;; mayMove = false) {
        try {
            Backend& backend = backendFor(needsDoubles);
            backend.store.dropDeadPlanes();
            work(backend);
            return;
        } catch (const Error& error) {
            if (error.code() != ErrorCode::DeviceFailed)
                throw;
            reset();
            const bool isPlainCpu = m_device.isCpu && m_options.overrides == DeviceOverrides();
            const std::optional<DeviceInfo> cpu = mayMove && !isPlainCpu ? replacement() : std::nullopt;
            if (!cpu)
                throw;
            m_device = *cpu;
            m_options.overrides = {};
            if (m_options.onFallback)
                m_options.onFallback(error, m_device);
        } catch (...) {
            reset();
            throw;
        }
    }
}

} // namespace pixtally
