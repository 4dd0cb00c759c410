#pragma once

#include "core/compute/Device.h"

#include <filesystem>

namespace pixtally {

// Throws ErrorCode::DeviceWrong unless the kernel gives known answers on the device. The verdict is kept in the folder,
// and holds until the device, its driver, the kernel's code or Pixtally's version changes. Where the folder cannot be
// written, the check runs every time. An empty folder name means the one in the user's cache.
void requireRightKernel(Device& device, const KernelProgram& program, std::string_view kernel,
                        std::filesystem::path folder);

} // namespace pixtally
