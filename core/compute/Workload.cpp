#include "core/compute/Workload.h"

#include "core/compute/ChannelRecipes.h"

#include <algorithm>

namespace pixtally {
namespace {

// From whole commands on a Xeon of 16 cores beside an H200. Near the balance either choice costs little.
constexpr double gpuStartSeconds = 0.15;
constexpr double uploadBytesPerSecond = 40e9;

// On one core, with the passes for the median.
double nanosecondsPerSample(const ChannelRecipe& recipe) {
    if (recipe.plane || recipe.kind == ChannelRecipe::Kind::Bayer)
        return isNarrow(recipe.type) ? 1.5 : 5;
    return (isNarrow(recipe.type) ? 5 : 18) + 9 * recipe.cost();
}

} // namespace

Workload workloadOf(const Request& request) {
    const Frame& frame = *request.frame;
    const auto area = static_cast<double>(frame.size().area());
    double pixels = request.regions.empty() ? area : 0;
    for (const RegionMask& region : request.regions)
        pixels += static_cast<double>(region.mask.count());
    Workload workload;
    for (const ChannelInfo& channel : measuredChannels(frame, request.settings)) {
        const RecipePtr recipe = ChannelRecipes(frame, request.settings.processing, channel).samples;
        const double samples = pixels * static_cast<double>(channel.size.area()) / area;
        workload.coreSeconds += samples * nanosecondsPerSample(*recipe) * 1e-9;
        // The cores' counters are added up once for each frame.
        workload.serialSeconds += std::min(samples, 1e6) * 0.3e-9;
    }
    // A plane in memory goes to a GPU whole.
    workload.bytes =
        (frame.isInMemory() ? area : pixels) * static_cast<double>(frame.channels.size() * sampleBytes(frame.type()));
    return workload;
}

bool isQuickerOnCpu(const std::function<Workload()>& ofJob, const std::vector<DeviceInfo>& devices) {
    if (std::ranges::none_of(devices, &DeviceInfo::isGpu) || std::ranges::none_of(devices, &DeviceInfo::isCpu))
        return false;
    const Workload workload = ofJob();
    return workload.coreSeconds / chooseDevice(devices, "cpu").computeUnits + workload.serialSeconds <
           gpuStartSeconds + workload.bytes / uploadBytesPerSecond;
}

} // namespace pixtally
