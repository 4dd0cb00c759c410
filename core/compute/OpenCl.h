#pragma once

// The one place that configures the bindings. They are slow to compile, so few files include this.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120

#include "core/compute/Devices.h"

#include <CL/opencl.hpp>

namespace pixtally {

struct FoundDevice {
    DeviceInfo info;
    cl::Device device;
};

// In the order of listDevices().
std::vector<FoundDevice> findDevices();

} // namespace pixtally
