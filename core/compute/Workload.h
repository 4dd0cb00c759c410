#pragma once

#include "core/compute/Devices.h"
#include "core/compute/Request.h"

#include <functional>

namespace pixtally {

// What a job asks of a device.
struct Workload {
    double bytes = 0;         // Of stored samples.
    double coreSeconds = 0;   // Of a processor's cores together.
    double serialSeconds = 0; // What a CPU device cannot share among its cores.

    Workload times(double factor) const { return {bytes * factor, coreSeconds * factor, serialSeconds * factor}; }
};

// Without regions, the whole frame counts.
Workload workloadOf(const Request& request);

// Whether the job would be done on the CPU device before the best GPU had started, and had done it. False unless there
// are both.
bool isQuickerOnCpu(const std::function<Workload()>& ofJob, const std::vector<DeviceInfo>& devices);

} // namespace pixtally
