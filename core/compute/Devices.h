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
    bool isCpu = false; // A simulator may claim to be both.
};

// Every usable OpenCL device; none where no platform is installed.
std::vector<DeviceInfo> listDevices();

// Takes what EngineOptions::device does. Throws ErrorCode::NoDevice or ErrorCode::NoSuchDevice.
DeviceInfo chooseDevice(const std::vector<DeviceInfo>& devices, const std::string& choice);

} // namespace pixtally
