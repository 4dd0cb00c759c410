#include "core/compute/EngineState.h"

#include "core/compute/check/Verdicts.h"

namespace pixtally {

Backend::Backend(const DeviceInfo& info, const DeviceOverrides& overrides, EngineTimings& timings,
                 const std::string& verdictFolder)
    : device(info, overrides, timings,
             [verdictFolder, skips = overrides.skipsKernelChecks](Device& on, const KernelProgram& program,
                                                                  std::string_view kernel) {
                 if (!skips)
                     requireRightKernel(on, program, kernel, verdictFolder);
             }),
      store(device), finder(device, store), scanner(device, store, finder), pairs(device, store, finder),
      labels(device, store) {}

Engine::State::State(EngineOptions options)
    : m_options(std::move(options)), m_devices(listDevices()), m_device(chooseDevice(m_devices, m_options.device)) {
    m_device.hasDoubles = m_device.hasDoubles && !m_options.overrides.withoutDoubles;
}

// The best CPU device comes first. Without its overrides, the device in use counts as another one.
std::optional<DeviceInfo> Engine::State::otherDevice(bool mustBeCpu) const {
    std::vector<DeviceInfo> others = m_devices;
    if (m_options.overrides == DeviceOverrides())
        std::erase_if(others, [&](const DeviceInfo& device) { return device.index == m_device.index; });
    if (std::ranges::any_of(others, &DeviceInfo::isCpu))
        return chooseDevice(others, "cpu");
    return mustBeCpu || others.empty() ? std::nullopt : std::optional(chooseDevice(others, ""));
}

std::shared_ptr<Backend> Engine::State::backendFor(bool needsDoubles) {
    if (needsDoubles && !m_device.hasDoubles) {
        const std::optional<DeviceInfo> cpu = otherDevice(true);
        if (!cpu)
            throw Error(ErrorCode::NoSuchDevice, {"cpu"}, "cl_khr_fp64");
        if (!m_backendWithDoubles)
            m_backendWithDoubles =
                std::make_shared<Backend>(*cpu, DeviceOverrides(), m_timings, m_options.verdictFolder);
        return m_backendWithDoubles;
    }
    if (!m_backend)
        m_backend = std::make_shared<Backend>(m_device, m_options.overrides, m_timings, m_options.verdictFolder);
    return m_backend;
}

// A slice that broke off leaves caches and tallies half written, so all of them go.
void Engine::State::reset() {
    ++m_resets;
    m_backend.reset();
    m_backendWithDoubles.reset();
    for (auto& [purpose, planner] : m_planners)
        planner.forget();
    m_pairs = PairPlanner();
}

// Returns whether another device has taken over.
bool Engine::State::moveOnAfter(const Error& cause) {
    const bool isWrong = cause.code() == ErrorCode::DeviceWrong;
    const bool hasOverrides = m_options.overrides != DeviceOverrides();
    // A wrong device that the user chose is refused, and a CPU device that fails has nothing safer to hand over to.
    const bool mayMove =
        isWrong ? m_options.device.empty() || m_options.leavesWrongDevice : !m_device.isCpu || hasOverrides;
    const std::optional<DeviceInfo> next = mayMove ? otherDevice(!isWrong) : std::nullopt;
    if (!next)
        return false;
    if (!hasOverrides)
        std::erase_if(m_devices, [&](const DeviceInfo& device) { return device.index == m_device.index; });
    m_device = *next;
    m_options.overrides = {};
    if (m_options.onFallback)
        m_options.onFallback(cause, m_device);
    return true;
}

Progress Engine::State::interruptible(const Progress& progress, const ScanPlanner* planner) {
    const auto upheavals = [this, planner] {
        return std::pair(m_resets, planner != nullptr ? planner->requestNumber() : 0);
    };
    return [&progress, upheavals](double fraction) {
        const auto before = upheavals();
        reportProgress(progress, fraction);
        if (upheavals() != before)
            throw StartOver();
        return true;
    };
}

void Engine::State::run(bool needsDoubles, const std::function<void(Backend&)>& work) {
    for (;;) {
        const bool isOnOwnDevice = !needsDoubles || m_device.hasDoubles;
        try {
            const std::shared_ptr<Backend> backend = backendFor(needsDoubles);
            backend->store.dropDeadPlanes();
            work(*backend);
            return;
        } catch (const StartOver&) {
            continue;
        } catch (const Error& error) {
            if (error.code() == ErrorCode::Cancelled || error.place()) // These happen only between slices.
                throw;
            reset();
            const bool isOfDevice = error.code() == ErrorCode::DeviceFailed || error.code() == ErrorCode::DeviceWrong;
            if (!isOfDevice || !isOnOwnDevice || !moveOnAfter(error))
                throw;
        } catch (...) {
            reset();
            throw;
        }
    }
}

} // namespace pixtally
