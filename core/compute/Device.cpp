#include "core/compute/Device.h"

#include "core/compute/KernelCache.h"
#include "core/compute/Staging.h"

#include <chrono>
#include <map>
#include <new>
#include <utility>

namespace pixtally {
namespace {

DeviceLimits limitsOf(const FoundDevice& found, const DeviceOverrides& overrides) {
    const auto lowered = [](auto limit, auto wanted) {
        return wanted ? std::min<decltype(limit)>(limit, *wanted) : limit;
    };
    const cl::Device& device = found.device;
    const bool gpuShape = overrides.gpuShape.value_or(found.info.isGpu);
    return {.gpuShape = gpuShape,
            .isSimulatedGpu = gpuShape && found.info.isCpu,
            .sharesMemory = found.info.isCpu && !gpuShape,
            .hasDoubles = found.info.hasDoubles && !overrides.withoutDoubles,
            .computeUnits = found.info.computeUnits,
            .groupSize =
                lowered(static_cast<int>(device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>()), overrides.groupSize),
            // Some milliseconds of work.
            .sliceTiles = lowered(std::min(128 * found.info.computeUnits, 16384), overrides.sliceTiles),
            .memoryBytes = lowered(found.info.memoryBytes, overrides.memoryBytes),
            .allocationBytes = lowered(device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(), overrides.allocationBytes),
            .localMemoryBytes = lowered(device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(), overrides.localMemoryBytes)};
}

} // namespace

struct Device::Queue {
    cl::Kernel& kernel(cl::Program& program, const char* name) {
        cl::Kernel& found = kernels[{program(), name}];
        if (found() == nullptr)
            found = cl::Kernel(program, name);
        return found;
    }

    cl::Program build(const std::string& code, const std::string& options) const {
        if (isPocl)
            restoreKernelCache();
        cl::Program program(context, code);
        program.build({device}, options.c_str());
        return program;
    }

    // The event of the next command, whose time goes to total.
    cl::Event* timed(double& total) { return &events.emplace_back(cl::Event(), &total).first; }

    void launch(cl::Kernel& what, std::size_t groups, std::size_t groupSize,
                const std::vector<KernelArgument>& arguments, EngineTimings& timings) {
        for (cl_uint i = 0; i < arguments.size(); ++i) {
            if (const auto* buffer = std::get_if<Buffer>(&arguments[i]))
                what.setArg(i, *buffer->handle);
            else if (const auto* word = std::get_if<std::uint32_t>(&arguments[i]))
                what.setArg(i, *word);
            else
                what.setArg(i, std::get<std::uint64_t>(arguments[i]));
        }
        commands.enqueueNDRangeKernel(what, cl::NullRange, groups * groupSize, groupSize, nullptr,
                                      timed(timings.kernelsMs));
        ++timings.launches;
    }

    bool isPocl = false;
    cl::Device device;
    cl::Context context;
    cl::CommandQueue commands;
    std::optional<Staging> staging; // Unless the device shares the host's memory.
    std::map<KernelProgram, cl::Program> programs;
    std::map<std::string, cl::Program> otherPrograms;
    std::map<std::pair<cl_program, std::string>, cl::Kernel> kernels;
    std::vector<std::pair<cl::Event, double*>> events;
};

template <typename Action>
auto Device::checked(Action action) {
    try {
        return action();
    } catch (const cl::BuildError& error) {
        const auto logs = error.getBuildLog();
        throw Error(ErrorCode::DeviceFailed, {m_info.name}, logs.empty() ? error.what() : logs.front().second);
    } catch (const cl::Error& error) {
        drain();
        const bool isOutOfMemory =
            error.err() == CL_OUT_OF_HOST_MEMORY || error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE;
        if (isOutOfMemory && m_limits.sharesMemory)
            throw std::bad_alloc();
        throw Error(ErrorCode::DeviceFailed, {m_info.name}, error.what() + (": " + std::to_string(error.err())));
    } catch (const std::bad_alloc&) {
        drain(); // The caller's memory, which queued commands may name, is about to be freed.
        throw;
    }
}

Device::Device(const DeviceInfo& info, const DeviceOverrides& overrides, EngineTimings& timings, KernelCheck check)
    : m_info(info), m_launchesUntilFailure(overrides.failAtLaunch), m_plantedFault(overrides.plantedFault),
      m_check(std::move(check)), m_timings(timings), m_queue(std::make_unique<Queue>()) {
    const std::vector<FoundDevice> found = findDevices();
    if (info.index >= std::ssize(found))
        throw Error(ErrorCode::DeviceFailed, {info.name});
    checked([&] {
        m_limits = limitsOf(found[info.index], overrides);
        m_queue->isPocl = info.platform == "Portable Computing Language";
        m_queue->device = found[info.index].device;
        m_queue->context = cl::Context(m_queue->device);
        m_queue->commands = cl::CommandQueue(m_queue->context, m_queue->device, CL_QUEUE_PROFILING_ENABLE);
        if (!m_limits.sharesMemory)
            m_queue->staging.emplace(m_queue->context, m_queue->commands);
    });
}

Device::~Device() {
    drain();
}

std::string Device::codeOf(const KernelProgram& program) const {
    std::string code = program.code(m_limits);
    if (m_plantedFault) {
        if (const std::size_t at = code.find(m_plantedFault->first); at != std::string::npos)
            code.replace(at, m_plantedFault->first.size(), m_plantedFault->second);
    }
    return code;
}

Buffer Device::allocate(std::size_t bytes) {
    return checked([&] {
        if (bytes > m_limits.allocationBytes)
            throw cl::Error(CL_INVALID_BUFFER_SIZE, "clCreateBuffer");
        return Buffer{std::make_shared<cl::Buffer>(m_queue->context, CL_MEM_READ_WRITE, bytes), bytes};
    });
}

Buffer Device::adopt(std::span<const std::byte> bytes) {
    if (!m_limits.sharesMemory) {
        Buffer copy = allocate(bytes.size());
        write(copy, 0, bytes);
        return copy;
    }
    return checked([&] {
        return Buffer{std::make_shared<cl::Buffer>(m_queue->context, CL_MEM_READ_ONLY | CL_MEM_USE_HOST_PTR,
                                                   bytes.size(), const_cast<std::byte*>(bytes.data())),
                      bytes.size()};
    });
}

bool Device::reserve(Buffer& buffer, std::size_t bytes) {
    if (buffer.handle && buffer.bytes >= bytes)
        return false;
    buffer = allocate(std::max<std::size_t>(bytes, std::min(std::bit_ceil(bytes | 4095), m_limits.allocationBytes)));
    return true;
}

void Device::write(const Buffer& buffer, std::span<const Transfer> transfers) {
    std::optional<Staging>& staging = m_queue->staging;
    std::size_t total = 0;
    for (const Transfer& transfer : transfers)
        total += transfer.bytes.size();
    checked([&] {
        if (staging && total >= Staging::muchBytes) {
            const auto start = std::chrono::steady_clock::now();
            staging->writeMuch(*buffer.handle, transfers);
            m_timings.uploadMs +=
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
            return;
        }
        for (const auto& [offset, bytes] : transfers) {
            if (!bytes.empty())
                m_queue->commands.enqueueWriteBuffer(*buffer.handle, CL_FALSE, offset, bytes.size(),
                                                     staging ? staging->source(bytes) : bytes.data(), nullptr,
                                                     m_queue->timed(m_timings.uploadMs));
        }
    });
}

void Device::read(const Buffer& buffer, std::size_t offset, std::span<std::byte> bytes) {
    if (bytes.empty())
        return;
    std::optional<Staging>& staging = m_queue->staging;
    checked([&] {
        m_queue->commands.enqueueReadBuffer(*buffer.handle, CL_FALSE, offset, bytes.size(),
                                            staging ? staging->target(bytes) : bytes.data(), nullptr,
                                            m_queue->timed(m_timings.readBackMs));
    });
}

void Device::clear(const Buffer& buffer, std::size_t bytes) {
    if (bytes == 0)
        return;
    checked([&] {
        m_queue->commands.enqueueFillBuffer(*buffer.handle, cl_uint{0}, 0, bytes, nullptr,
                                            m_queue->timed(m_timings.kernelsMs));
    });
}

void Device::launch(const KernelProgram& program, const char* kernel, std::size_t groups,
                    const std::vector<KernelArgument>& arguments) {
    // The kernel is noted first, because its check launches it too.
    if (m_checked.insert({program, kernel}).second)
        m_check(*this, program, kernel);
    checked([&] {
        if (m_launchesUntilFailure && --*m_launchesUntilFailure <= 0)
            throw cl::Error(CL_OUT_OF_RESOURCES, "clEnqueueNDRangeKernel");
        if (program.needsDoubles() && !m_limits.hasDoubles)
            throw cl::Error(CL_BUILD_PROGRAM_FAILURE, "cl_khr_fp64");
        cl::Program& built = m_queue->programs[program];
        if (built() == nullptr)
            built = m_queue->build(codeOf(program), program.options(m_limits));
        m_queue->launch(m_queue->kernel(built, kernel), groups, KernelProgram::groupSize(m_limits), arguments,
                        m_timings);
    });
}

void Device::launchCode(const std::string& code, const std::string& options, const char* kernel, std::size_t groups,
                        std::size_t groupSize, const std::vector<KernelArgument>& arguments) {
    checked([&] {
        cl::Program& built = m_queue->otherPrograms[options + code];
        if (built() == nullptr)
            built = m_queue->build(code, options);
        m_queue->launch(m_queue->kernel(built, kernel), groups, groupSize, arguments, m_timings);
    });
}

void Device::finish() {
    checked([&] {
        m_queue->commands.finish();
        // A command that failed has no times, so this also finds failures that finish() does not report.
        for (const auto& [event, total] : std::exchange(m_queue->events, {})) {
            const cl_ulong start = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
            *total += static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() - start) * 1e-6;
        }
    });
    if (m_queue->staging)
        m_queue->staging->deliver();
    m_kept.clear();
}

void Device::runUncounted(const std::function<void()>& work) {
    finish();
    const EngineTimings timings = m_timings;
    const std::optional<int> launchesUntilFailure = std::exchange(m_launchesUntilFailure, std::nullopt);
    work();
    finish();
    m_timings = timings;
    m_launchesUntilFailure = launchesUntilFailure;
}

void Device::drain() noexcept {
    if (m_queue->commands() != nullptr)
        clFinish(m_queue->commands());
    if (m_queue->staging)
        m_queue->staging->discard();
}

} // namespace pixtally
