#include "tests/engine/Checks.h"

#include <filesystem>
#include <iostream>

namespace pixtally::test {

Request randomRequest(Random& random, const FramePtr& frame, const Settings& settings) {
    const Size size = frame->size();
    return {
        frame,
        settings,
        {{4, randomMask(random, size)}, {2, randomMask(random, size), true}, {7, Mask::full(size)}, {1, Mask(size)}}};
}

Settings defining(const std::string& text) {
    return {{.definitions = {Definition::parse(text, FormulaUse::Channel)}}};
}

void during(const std::string& label, const std::function<void()>& check) {
    try {
        check();
    } catch (const Mismatch& mismatch) {
        throw Mismatch(label + ": " + mismatch.what());
    }
}

std::string labelOf(const Frame& frame) {
    return std::string(sampleTypeName(frame.type())) + " " + std::to_string(frame.size().width) + " x " +
           std::to_string(frame.size().height);
}

namespace {

constexpr const char* usage =
    "EngineCheck [--device D] [--shape cpu|gpu] [--only CHECK] [--seed N] [--thorough | --brief]\n";

bool passes(const Check& check, Engine& engine, const Setup& setup, std::uint64_t seed) {
    Random random(seed);
    try {
        check.run(engine, setup, random);
        std::cout << "pass  " << check.name << std::endl;
        return true;
    } catch (const std::exception& error) {
        std::cout << "FAIL  " << check.name << ": " << error.what() << std::endl;
        return false;
    }
}

int runChecks(const std::vector<std::string>& arguments) {
    Setup setup{.types = {allTypes.begin(), allTypes.end()}, .derivedTypes = {SampleType::UInt16, SampleType::Float32}};
    std::vector<Check> checks;
    for (const std::vector<Check>& group : {scanChecks(), derivedChecks(), formulaChecks(), figureChecks(),
                                            limitChecks(), deviceChecks(), memoryChecks()})
        checks.insert(checks.end(), group.begin(), group.end());
    std::uint64_t seed = 1;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& option = arguments[i];
        const bool hasValue = i + 1 < arguments.size();
        if (option == "--thorough") {
            setup.isThorough = true;
            setup.derivedTypes = setup.types;
        } else if (option == "--brief") {
            checks = {{"every kernel", checkEveryKernelBriefly}};
            setup.options.overrides.groupSize = 64;
            setup.options.overrides.skipsKernelChecks = true;
        } else if (option == "--device" && hasValue) {
            setup.options.device = arguments[++i];
        } else if (option == "--shape" && hasValue) {
            setup.options.overrides.gpuShape = arguments[++i] == "gpu";
        } else if (option == "--seed" && hasValue) {
            seed = std::stoull(arguments[++i]);
        } else if (option == "--only" && hasValue) {
            std::erase_if(checks, [&name = arguments[++i]](const Check& check) { return check.name != name; });
        } else {
            checks.clear();
        }
    }
    if (checks.empty()) {
        std::cerr << usage;
        return 2;
    }
    // The CPU device would hide a kernel that does not run.
    setup.options.onFallback = [](const Error& cause, const DeviceInfo&) { throw Mismatch(cause.detail()); };
    // No verdict of an earlier run is trusted, so every kernel in use goes through its check.
    const std::filesystem::path verdicts =
        std::filesystem::temp_directory_path() / ("pixtally-verdicts-" + std::to_string(std::random_device()()));
    setup.options.verdictFolder = verdicts;
    Engine engine(setup.options);
    std::cout << engine.device().name << ", "
              << (setup.options.overrides.gpuShape.value_or(engine.device().isGpu) ? "GPU" : "CPU") << " shape\n";
    const auto failures =
        std::ranges::count_if(checks, [&](const Check& check) { return !passes(check, engine, setup, seed); });
    std::filesystem::remove_all(verdicts);
    return failures > 0 ? 1 : 0;
}

} // namespace
} // namespace pixtally::test

int main(int argc, char** argv) {
    try {
        return pixtally::test::runChecks({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "Could not start: no such OpenCL device, or a wrong option. " << error.what() << '\n';
        return 1;
    }
}
