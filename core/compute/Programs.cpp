#include "core/compute/Programs.h"

#include "core/compute/KernelTypes.h"
#include "core/stats/Keys.h"
#include "kernels/KernelSource.h"

#include <algorithm>

namespace pixtally {
namespace {

// How many counters fit beside the histogram kernel's other local memory.
int localCounters(SampleType type, int groupSize, const DeviceLimits& limits) {
    const int bytes = static_cast<int>(std::min<std::uint64_t>(limits.localMemoryBytes, 48 << 10)) - 1024;
    if (sampleBytes(type) == 1)
        return static_cast<int>(std::bit_floor(static_cast<unsigned>(bytes / 4)));
    if (isNarrow(type))
        return bytes / 4;
    return std::min((bytes - groupSize / 4 * 64) / 4, 16 * 258);
}

std::string storageName(SampleType type) {
    if (!isInteger(type))
        return type == SampleType::Float64 ? "double" : "float";
    return sampleBytes(type) == 1 ? "uchar" : isNarrow(type) ? "ushort" : "uint";
}

} // namespace

bool Program::needsDoubles() const {
    if (kind == Kind::Convolve)
        return !isNarrow(type) && type != SampleType::Float32;
    return !isNarrow(type) || !isInteger(type);
}

int Program::groupSize(const DeviceLimits& limits) {
    if (!limits.gpuShape)
        return 1;
    return std::min(256, static_cast<int>(std::bit_floor(static_cast<unsigned>(limits.groupSize))));
}

std::string Program::code(const DeviceLimits& limits) const {
    std::string text(kernelSource("samples.cl"));
    if (kind == Kind::Derive)
        return text.append(kernelSource("derive.cl"));
    if (kind == Kind::Convolve) {
        text.append(kernelSource("window.cl"));
        return text.append(kernelSource(limits.gpuShape ? "convolveGpu.cl" : "convolveCpu.cl"));
    }
    text.append(kernelSource("select.cl")).append(kernelSource("scan.cl"));
    return text.append(kernelSource(limits.gpuShape ? "scanGpu.cl" : "scanCpu.cl"));
}

std::string Program::options(const DeviceLimits& limits) const {
    // Some drivers print warnings to the program's standard error.
    std::string text = "-cl-std=CL1.2 -w";
    const auto define = [&](const char* name, auto value) {
        text.append(" -D").append(name).append("=").append(std::to_string(value));
    };
    define("BITS", 8 * sampleBytes(type));
    define("IS_SIGNED", isSignedInteger(type));
    define("IS_FLOAT", !isInteger(type));
    define("USE_DOUBLES", needsDoubles());
    define("GROUP", groupSize(limits));
    define("LANES", limits.gpuShape || kind == Kind::Derive ? 1 : 8);
    if (kind == Kind::Derive) {
        text.append(" -DOUTPUT=").append(storageName(output));
        define("OUTPUT_IS_FLOAT", !isInteger(output));
    } else if (kind == Kind::Convolve) {
        define("RING_STRIDE", kernel::ringStride);
        define("STRIP_ROWS", kernel::stripRows);
    } else if (limits.gpuShape) {
        define("COUNTERS", localCounters(type, groupSize(limits), limits));
        define("RUN_TILES", kernel::runTiles);
        define("AHEAD", limits.isSimulatedGpu ? 1 : isNarrow(type) ? 4 : 2);
    } else {
        define("COPIES", kernel::copies);
        define("FEW_SLOTS", kernel::fewSlots);
    }
    return text;
}

} // namespace pixtally
