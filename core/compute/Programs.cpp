#include "core/compute/Programs.h"

#include "core/compute/FormulaCode.h"
#include "core/compute/KernelTypes.h"
#include "core/stats/Keys.h"
#include "kernels/KernelSource.h"

#include <algorithm>
#include <tuple>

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

bool KernelProgram::operator<(const KernelProgram& other) const {
    const auto key = [](const KernelProgram& program) {
        return std::tie(program.kind, program.type, program.output, program.inputs);
    };
    return key(*this) != key(other) || !expression ? key(*this) < key(other)
                                                   : expression->steps < other.expression->steps;
}

bool KernelProgram::needsDoubles() const {
    if (kind == Kind::Formula || kind == Kind::Pair || kind == Kind::Labels)
        return true;
    if (kind == Kind::Convolve || kind == Kind::Rank)
        return !isNarrow(type) && type != SampleType::Float32;
    return !isNarrow(type) || !isInteger(type);
}

int KernelProgram::groupSize(const DeviceLimits& limits) {
    if (!limits.gpuShape)
        return 1;
    return std::min(256, static_cast<int>(std::bit_floor(static_cast<unsigned>(limits.groupSize))));
}

int KernelProgram::blockRows(const DeviceLimits& limits) const {
    const std::size_t bytes = sampleBytes(floatTypeFor(type));
    const std::size_t fitting = (limits.localMemoryBytes - 2048) / (bytes * (groupSize(limits) + kernel::partTaps));
    return static_cast<int>(std::bit_floor(std::min(fitting, limits.isSimulatedGpu ? 4 : 64 / bytes)));
}

std::string KernelProgram::code(const DeviceLimits& limits) const {
    std::string text(kernelSource("samples.cl"));
    if (kind == Kind::Derive)
        return text.append(kernelSource("derive.cl"));
    if (kind == Kind::Formula)
        return text.append(kernelSource("values.cl"))
            .append(formulaMacros(expression->steps, inputs))
            .append(kernelSource("formula.cl"));
    if (kind == Kind::Pair)
        return text.append(kernelSource("values.cl")).append(kernelSource("pair.cl"));
    if (kind == Kind::Labels)
        return text.append(kernelSource("labels.cl"));
    if (kind == Kind::Rank)
        return text.append(kernelSource("window.cl")).append(kernelSource("rank.cl"));
    if (kind == Kind::Convolve) {
        text.append(kernelSource("window.cl"));
        return text.append(kernelSource(limits.gpuShape ? "convolveGpu.cl" : "convolveCpu.cl"));
    }
    text.append(kernelSource("select.cl")).append(kernelSource("scan.cl"));
    return text.append(kernelSource(limits.gpuShape ? "scanGpu.cl" : "scanCpu.cl"));
}

std::string KernelProgram::options(const DeviceLimits& limits) const {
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
    const int gpuLanes = kind == Kind::Formula || kind == Kind::Pair ? 4 : 1;
    define("LANES", kind == Kind::Derive || kind == Kind::Labels ? 1 : limits.gpuShape ? gpuLanes : 8);
    if (kind == Kind::Derive || kind == Kind::Formula) {
        text.append(" -DOUTPUT=").append(storageName(output));
        define("OUTPUT_IS_FLOAT", !isInteger(output));
        define("OUTPUT_IS_UINT32", output == SampleType::UInt32);
    } else if (kind == Kind::Pair) {
        text.append(" -DREAD_A=read_")
            .append(sampleTypeName(type))
            .append(" -DREAD_B=read_")
            .append(sampleTypeName(output));
    } else if (kind == Kind::Convolve || kind == Kind::Rank) {
        define("RING_STRIDE", kernel::ringStride);
        define("STRIP_ROWS", kernel::stripRows);
        define("BLOCK_ROWS", blockRows(limits));
        define("PART_TAPS", kernel::partTaps);
    } else if (limits.gpuShape) {
        const int counters = localCounters(type, groupSize(limits), limits);
        define("COUNTERS", counters);
        define("PACKED_WORDS", std::bit_floor(static_cast<unsigned>(counters)));
        define("RUN_TILES", kernel::runTiles);
        define("AHEAD", limits.isSimulatedGpu ? 1 : sampleBytes(type) == 1 ? 4 : 2);
    } else {
        define("COPIES", kernel::copies);
        define("FEW_SLOTS", kernel::fewSlots);
    }
    return text;
}

} // namespace pixtally
