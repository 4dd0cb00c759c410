#pragma once

#include "core/compute/LabelScanner.h"
#include "core/compute/PairPlanner.h"
#include "core/compute/ScanPlanner.h"
#include "core/compute/Scanner.h"

namespace pixtally {

// All that belongs to one device.
struct Backend {
    Backend(const DeviceInfo& info, const DeviceOverrides& overrides, EngineTimings& timings,
            const std::string& verdictFolder = {});
    // Commands may still name the memory of the members.
    ~Backend() { device.drain(); }

    Device device;
    TileStore store;
    PixelFinder finder;
    Scanner scanner;
    PairScanner pairs;
    LabelScanner labels;
};

// Runs scans until every planner has its result.
void runAllScans(std::span<ScanPlanner> planners, Backend& backend, ProgressPacer& pacer, std::size_t tilesAfter);

// Chooses the device for each piece of work, and moves the work when a device fails or gives wrong answers.
class Engine::State {
public:
    explicit State(EngineOptions options);

    const DeviceInfo& device() const { return m_device; }
    const EngineTimings& timings() const { return m_timings; }

    // After a failure the work is called again from its start.
    void run(bool needsDoubles, const std::function<void(Backend&)>& work);
    // For progress that is reported from within run(), and may use the engine itself. If that fails, or changes the
    // planner that the work uses, the work is called again from its start.
    Progress interruptible(const Progress& progress, const ScanPlanner* planner = nullptr);

    // The progress outlives these steps.
    MeasureStep stepsWith(bool remembers, const Progress& progress);
    // For a pair that is one frame of a pool, the bins are given.
    Result measure(Request request, bool remembers, const Progress& progress,
                   const std::vector<Bins>* pooledBins = nullptr);

    // The pixels of within whose value is in the range or, with isInverse, is not.
    Mask select(const ChannelView& view, bool needsDoubles, ValueRange range, bool isInverse, const Mask& within,
                const Progress& progress, const GapSink& gap);

private:
    struct StartOver : std::exception {};

    std::shared_ptr<Backend> backendFor(bool needsDoubles);
    std::optional<DeviceInfo> otherDevice(bool mustBeCpu) const;
    bool moveOnAfter(const Error& cause);
    void reset();
    void forgetAllBut(const FramePtr& frame);

    EngineOptions m_options;
    std::vector<DeviceInfo> m_devices; // Without those that have failed.
    DeviceInfo m_device;
    EngineTimings m_timings;
    // What Engine::measure() remembers. A planner is never removed, as a call that was interrupted may still use it.
    FramePtr m_rememberedFrame;
    std::map<std::string, ScanPlanner> m_planners; // By purpose.
    PairPlanner m_pairs;
    std::uint64_t m_resets = 0;
    std::shared_ptr<Backend> m_backend;
    std::shared_ptr<Backend> m_backendWithDoubles; // Where the chosen device has none.
};

} // namespace pixtally
