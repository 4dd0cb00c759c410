#include "tests/engine/Checks.h"

#include <filesystem>

namespace pixtally::test {
namespace {

namespace fs = std::filesystem;

struct Fault {
    std::string kernel;
    std::pair<std::string, std::string> edit;
    Settings settings; // Measuring with these launches the kernel.
    SampleType type = SampleType::UInt8;
    int channels = 1;
};

std::vector<Fault> faultsFor(bool gpuShape) {
    const Processing grid{.filter = Filter::parse("1,2,3,4,5;5,4,3,2,9;1,1,2,2,7")};
    std::vector<Fault> faults{
        {"selectRange", {"nodataCount)) << i", "nodataCount)) << (i ^ 1)"}, {.threshold = Threshold{{5, 99}}}},
        {"meanStdDev", {"sums[3] += square * square", "sums[3] += square"}, {}, SampleType::Float32},
        {"mixChannels", {"114 * blue + 500", "114 * blue"}, {.channels = {"luma"}}, SampleType::UInt8, 3},
        {"splitMosaic", {"+ cell % 2;", ";"}, {{.bayer = BayerPattern::RGGB}}},
        {"formula", {"orMissing(a / b)", "orMissing(b / a)"}, defining("v = c0 / 3")},
        {"rankFilter",
         {"count > belowMiddle ? low : above", "count > belowMiddle ? low : high"},
         defining("v = median(c0, 3)")},
        {"convolve", {"at = abs(at) %", "at = max(at, 0) %"}, {grid}}};
    if (gpuShape) {
        faults.push_back({"histogram", {"band->first + at, 256)", "band->first + at, 255)"}, {}, SampleType::UInt16});
        faults.push_back({"histogram", {"count += counters[", "count += 2 * counters["}, {}, SampleType::UInt16});
        faults.push_back({"convolveSeparable",
                          {"weight * held[tap + i]", "weight * held[i]"},
                          {{.filter = Filter::parse("box:5")}}});
        faults.push_back({"histogram", {"count += counters[", "count |= counters["}});
        faults.push_back({"convolve3x3", {"previous = current;", ""}, {{.filter = Filter::parse("sobel-y")}}});
    } else {
        faults.push_back({"histogram", {"+= ofFirst[first]", "|= ofFirst[first]"}});
        faults.push_back({"histogram", {"counts[slot] += counts[", "counts[slot] |= counts["}});
    }
    return faults;
}

Request requestFor(const Fault& fault, Random& random) {
    return wholeFrame(shared(randomFrame(random, {40, 30}, fault.type, Texture::Smooth, fault.channels)),
                      fault.settings);
}

bool hasGpuShape(const Engine& engine, const Setup& setup) {
    return setup.options.overrides.gpuShape.value_or(engine.device().isGpu);
}

// The kernel that a chosen device is refused for, if any.
std::string refusedKernel(EngineOptions options, const DeviceInfo& device, const Request& request) {
    options.device = std::to_string(device.index);
    try {
        Engine(options).measure(request);
        return {};
    } catch (const Error& error) {
        if (error.code() != ErrorCode::DeviceWrong)
            throw;
        return error.detail().substr(0, error.detail().find(','));
    }
}

void plantedFaults(Engine& engine, const Setup& setup, Random& random) {
    for (const Fault& fault : faultsFor(hasGpuShape(engine, setup))) {
        EngineOptions options = setup.options;
        options.overrides.plantedFault = fault.edit;
        expect(refusedKernel(options, engine.device(), requestFor(fault, random)) == fault.kernel,
               "the fault in " + fault.kernel + " to be found");
    }
}

void wrongDeviceIsReplaced(Engine& engine, const Setup& setup, Random& random) {
    const Fault fault = faultsFor(hasGpuShape(engine, setup)).back();
    std::vector<ErrorCode> causes;
    EngineOptions options = setup.options;
    options.device.clear();
    options.overrides.gpuShape = hasGpuShape(engine, setup);
    options.overrides.plantedFault = fault.edit;
    options.onFallback = [&](const Error& cause, const DeviceInfo&) { causes.push_back(cause.code()); };
    Engine faulty(options);
    expectRight(faulty, requestFor(fault, random));
    expectRight(faulty, requestFor(fault, random));
    expect(causes == std::vector{ErrorCode::DeviceWrong}, "to be told once");
}

void verdictsAreRemembered(Engine& engine, const Setup& setup, Random& random) {
    const Fault fault = faultsFor(hasGpuShape(engine, setup)).back();
    const Request request = requestFor(fault, random);
    EngineOptions sound = setup.options;
    sound.verdictFolder += "/remembered";
    EngineOptions faulty = sound;
    faulty.overrides.plantedFault = fault.edit;
    expect(refusedKernel(sound, engine.device(), request).empty(), "a sound device to pass");
    expect(refusedKernel(faulty, engine.device(), request) == fault.kernel, "other code to be checked anew");

    // With the verdicts swapped, only a second check could give the same outcomes.
    const std::vector<fs::path> files(fs::directory_iterator(sound.verdictFolder), {});
    for (const fs::path& file : files) {
        if (file.filename().string().starts_with(fault.kernel))
            fs::rename(file, fs::path(file).replace_extension(file.extension() == ".right" ? ".wrong" : ".right"));
    }
    expect(refusedKernel(sound, engine.device(), request) == fault.kernel, "a bad verdict to be remembered");
    expect(refusedKernel(faulty, engine.device(), request).empty(), "a good verdict to be remembered");

    faulty.verdictFolder = files.front().parent_path().string() + std::string(300, 'x');
    expect(refusedKernel(faulty, engine.device(), request) == fault.kernel, "a check where no verdict can be kept");
}

} // namespace

std::vector<Check> deviceChecks() {
    return {{"planted faults", plantedFaults},
            {"wrong device is replaced", wrongDeviceIsReplaced},
            {"verdicts are remembered", verdictsAreRemembered}};
}

} // namespace pixtally::test
