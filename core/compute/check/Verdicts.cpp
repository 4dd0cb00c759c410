#include "core/compute/check/Verdicts.h"

#include "core/compute/KernelCache.h"
#include "core/compute/check/Checks.h"

#include <fstream>

namespace pixtally {

void requireRightKernel(Device& device, const KernelProgram& program, std::string_view kernel,
                        std::filesystem::path folder) {
    if (const std::filesystem::path cache = userCacheFolder(); folder.empty() && !cache.empty())
        folder = cache / "pixtally/device-checks";
    const DeviceInfo& info = device.info();
    const std::string subject = info.platform + '\n' + info.name + '\n' + info.driver + '\n' + PIXTALLY_VERSION + '\n' +
                                program.options(device.limits()) + '\n';
    const std::size_t hash = std::hash<std::string>()(subject + device.codeOf(program));
    // The verdict is in the file's name, so that a file that is half written cannot mislead.
    const auto fileFor = [&](bool isRight) {
        return folder /
               std::string(kernel).append("-").append(std::to_string(hash)).append(isRight ? ".right" : ".wrong");
    };
    std::error_code ignored;
    const auto isKnown = [&](bool isRight) {
        return !folder.empty() && std::filesystem::exists(fileFor(isRight), ignored);
    };

    bool isRight = !isKnown(false);
    if (isRight && !isKnown(true)) {
        device.runUncounted([&] { isRight = givesKnownAnswers(device, program, kernel); });
        if (!folder.empty()) {
            std::filesystem::create_directories(folder, ignored);
            std::ofstream(fileFor(isRight)) << subject;
        }
    }
    if (!isRight)
        throw Error(ErrorCode::DeviceWrong, {info.name},
                    std::string(kernel).append(", ").append(sampleTypeName(program.type)));
}

} // namespace pixtally
