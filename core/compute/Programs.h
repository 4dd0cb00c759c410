#pragma once

#include "core/formula/Expression.h"
#include "core/image/SampleType.h"

#include <compare>
#include <memory>
#include <string>

namespace pixtally {

// What the engine may use of a device.
struct DeviceLimits {
    bool gpuShape = false;
    bool isSimulatedGpu = false; // The GPU shape runs on a CPU, where unrolled code only builds more slowly.
    bool sharesMemory = false;   // It reads the host's memory in place.
    bool hasDoubles = false;
    int computeUnits = 1;
    int groupSize = 1;
    int sliceTiles = 1;
    std::uint64_t memoryBytes = 0;
    std::uint64_t allocationBytes = 0;
    std::uint64_t localMemoryBytes = 0;
};

// One build of some kernel files. Each serves one sample type, so only what is in use gets built.
struct KernelProgram {
    enum class Kind : std::uint8_t { Scan, Derive, Convolve, Rank, Formula, Pair, Labels };

    Kind kind;
    SampleType type;
    SampleType output = SampleType::UInt8; // For Derive and Formula. For Pair, the second channel's type.
    // For Formula. Only its steps make a difference to the program; the numbers serve its check.
    std::shared_ptr<const Expression> expression;
    std::vector<SampleType> inputs;

    bool needsDoubles() const;
    static int groupSize(const DeviceLimits& limits);
    // How many rows a group of convolveSeparable makes.
    int blockRows(const DeviceLimits& limits) const;
    std::string code(const DeviceLimits& limits) const;
    std::string options(const DeviceLimits& limits) const;

    bool operator<(const KernelProgram& other) const;
};

} // namespace pixtally
