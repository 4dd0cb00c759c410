#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pixtally {

struct DeviceInfo {
    int index = 0; // Its place in listDevices().
    std::string name;
    std::string platform;
    std::string driver;
    bool isGpu = false;
    bool hasDoubles = false;
    int computeUnits = 0;
    std::uint64_t memoryBytes = 0;
};

// Every usable OpenCL device; none where no platform is installed.
std::vector<DeviceInfo> listDevices();

} // namespace pixtally
