#pragma once

#include "core/compute/Devices.h"
#include "core/compute/LabelSums.h"
#include "core/compute/Request.h"
#include "core/image/TileWalk.h"

#include <span>

namespace pixtally {

// Makes the chosen device look weaker than it is, to test what happens on such devices. The CPU device that work may
// move to is not affected.
struct DeviceOverrides {
    std::optional<bool> gpuShape; // Which shape of the kernels runs.
    bool withoutDoubles = false;
    std::optional<std::uint64_t> memoryBytes;
    std::optional<std::uint64_t> allocationBytes;
    std::optional<std::uint64_t> localMemoryBytes;
    std::optional<int> groupSize;
    std::optional<int> sliceTiles;   // The most tiles between two reports of progress.
    std::optional<int> failAtLaunch; // This kernel launch, counting from 1, fails.
    // Replaces the first text by the second in the kernels' code, as a faulty compiler might.
    std::optional<std::pair<std::string, std::string>> plantedFault;
    bool skipsKernelChecks = false; // For a simulator, on which they would take minutes.

    bool operator==(const DeviceOverrides&) const = default;
};

struct EngineOptions {
    // A number from listDevices(), "gpu" or "cpu". Empty means the best GPU, else the CPU.
    std::string device;
    // Called on the engine's thread when the work has moved to another device. The cause is ErrorCode::DeviceFailed, or
    // ErrorCode::DeviceWrong if a kernel failed its check. For a device that was chosen, DeviceWrong is thrown instead.
    std::function<void(const Error& cause, const DeviceInfo& replacement)> onFallback;
    DeviceOverrides overrides;
    // Where the verdicts of the kernels' checks are kept. Empty means pixtally/device-checks in the user's cache.
    std::string verdictFolder;
    bool leavesWrongDevice = false; // Even one that was chosen.
};

// Running totals since the engine was made.
struct EngineTimings {
    double uploadMs = 0;
    double kernelsMs = 0;
    double readBackMs = 0;
    std::uint64_t launches = 0;
    std::uint64_t tilesScanned = 0; // By histogram and meanStdDev.
};

// Measures frames on one OpenCL device. All calls come from one thread, and any of them may throw Error.
// After std::bad_alloc the engine has forgotten what it remembered, and can be used again.
// A call's progress may use the engine too, which is how a long call lets short ones pass.
class Engine {
public:
    explicit Engine(EngineOptions options = {});
    ~Engine();

    const DeviceInfo& device() const;
    EngineTimings timings() const;

    // Builds the kernels that live measuring of such samples will need, so that no stroke waits for a compiler.
    void warmUp(SampleType type);

    // Remembers the last request and measures only the tiles in which a region's mask differs from it.
    // Progress is asked between the slices of a long pass only; a cancelled pass resumes with the next request.
    Result measure(const Request& request, const Progress& progress = {});

    // Measures each request from scratch, small frames many to a launch. What measure() remembers stays.
    std::vector<Result> measureEach(std::span<const Request> requests, const Progress& progress = {});

    // The request's threshold, with the range that an automatic one finds. level gets what Result::thresholdLevel
    // would.
    std::optional<Threshold> settledThreshold(Request request, const Progress& progress = {},
                                              std::optional<double>* level = nullptr);

    // The pixels of within whose cell in the joint histogram of the settings' pair is in the gate, which has an entry
    // for each cell. The settings' threshold is settled.
    Mask selectCells(const FramePtr& frame, const Settings& settings, const std::vector<Bins>& bins,
                     const std::vector<bool>& gate, const Mask& within, const Progress& progress = {});

    // The pixels of within whose processed value in the channel is in the range, both ends included; either end may
    // be infinite. Excluded samples never are, and nor are gaps, which are thrown unless there is a sink for them.
    // Both masks have the frame's size, also for a Bayer channel.
    Mask select(const FramePtr& frame, const Processing& processing, const std::string& channel, ValueRange range,
                const Mask& within, const Progress& progress = {}, const GapSink& gap = {});

    // The pixels of within whose processed sample in the channel counts as excluded.
    Mask selectExcluded(const FramePtr& frame, const Processing& processing, const std::string& channel,
                        const Mask& within, const Progress& progress = {}, const GapSink& gap = {});

    // The sums of a processed channel under each object of a plane that lies on the channel's own grid. A gap under an
    // object is thrown.
    LabelSums sumLabels(const FramePtr& frame, const Processing& processing, const std::string& channel,
                        const LabelPlane& plane, const Progress& progress = {});

    // Hands out processed tiles of the channel's own grid and tileType, in the order asked for. Excluded samples and
    // those outside a valid border are not finite.
    void readTiles(const FramePtr& frame, const Processing& processing, const std::string& channel,
                   std::span<const int> tiles, const TileWalk& walk);

private:
    friend class Pool;
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace pixtally
