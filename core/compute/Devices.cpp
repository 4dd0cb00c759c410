#include "core/compute/Devices.h"

#include "core/compute/KernelCache.h"
#include "core/compute/OpenCl.h"
#include "core/image/Error.h"

#include <algorithm>
#include <mutex>

namespace pixtally {
namespace {

bool isUsable(const cl::Device& device) {
    const std::string language = device.getInfo<CL_DEVICE_OPENCL_C_VERSION>();
    return device.getInfo<CL_DEVICE_AVAILABLE>() != 0 && device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() != 0 &&
           device.getInfo<CL_DEVICE_ENDIAN_LITTLE>() != 0 && language >= "OpenCL C 1.2";
}

DeviceInfo describe(const cl::Platform& platform, const cl::Device& device, int index) {
    const cl_device_type type = device.getInfo<CL_DEVICE_TYPE>();
    return {.index = index,
            .name = device.getInfo<CL_DEVICE_NAME>(),
            .platform = platform.getInfo<CL_PLATFORM_NAME>(),
            .driver = device.getInfo<CL_DRIVER_VERSION>(),
            .isGpu = (type & CL_DEVICE_TYPE_GPU) != 0,
            .hasDoubles = device.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos,
            .computeUnits = static_cast<int>(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
            .memoryBytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .isCpu = (type & CL_DEVICE_TYPE_CPU) != 0};
}

} // namespace

std::vector<FoundDevice> findDevices() {
    // Drivers start up on the first query, and not all of them survive two at once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    prepareKernelCache();
    std::vector<cl::Platform> platforms;
    try {
        cl::Platform::get(&platforms);
    } catch (const cl::Error&) {
        return {}; // How the loader says that there is no platform.
    }
    std::vector<FoundDevice> found;
    for (const cl::Platform& platform : platforms) {
        try {
            std::vector<cl::Device> devices;
            platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
            for (const cl::Device& device : devices) {
                if (isUsable(device))
                    found.push_back({describe(platform, device, static_cast<int>(found.size())), device});
            }
        } catch (const cl::Error&) {
            continue; // A driver without its hardware must not hide the others.
        }
    }
    return found;
}

std::vector<DeviceInfo> listDevices() {
    std::vector<DeviceInfo> devices;
    for (const FoundDevice& found : findDevices())
        devices.push_back(found.info);
    return devices;
}

DeviceInfo chooseDevice(const std::vector<DeviceInfo>& devices, const std::string& choice) {
    if (devices.empty())
        throw Error(ErrorCode::NoDevice);
    // A GPU without doubles would leave much of the work to the CPU device.
    const auto merit = [](const DeviceInfo& d) { return std::tuple(d.isGpu, d.isCpu, d.hasDoubles, d.computeUnits); };
    const DeviceInfo* best = nullptr;
    for (const DeviceInfo& device : devices) {
        const bool fits = choice.empty() || (choice == "gpu" && device.isGpu) || (choice == "cpu" && device.isCpu) ||
                          choice == std::to_string(device.index);
        if (fits && (best == nullptr || merit(device) > merit(*best)))
            best = &device;
    }
    if (best == nullptr)
        throw Error(ErrorCode::NoSuchDevice, {choice});
    return *best;
}

} // namespace pixtally
