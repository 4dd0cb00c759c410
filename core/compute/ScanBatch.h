#pragma once

#include "core/compute/MaskStore.h"
#include "core/compute/Scan.h"

namespace pixtally {

// One round trip to the device: many jobs, in one launch for each buffer and kernel.
class ScanBatch {
public:
    // Asks for sums of the samples' distances from centre, each multiplied by unit.
    struct Centring {
        Key centre;
        double unit;
    };

    // Some tiles of one channel, all counted into the same histogram.
    struct Job {
        const ChannelView* view;
        Buffer pixels;
        Binning binning;
        bool summarise;
        std::optional<Centring> centring;
        std::vector<kernel::Tile> tiles;
        std::vector<int> weights; // Of each tile: about how long it takes.

        // Set by run().
        std::size_t firstTile = 0;
        std::vector<std::size_t> countsAt;
    };

    explicit ScanBatch(Device& device) : m_device(device), m_masks(device) {}

    void startSlice() { m_masks.startSlice(); }
    // owner is as in MaskStore.
    void addTile(Job& job, std::uint32_t place, const MaskTile& pixels, const Mask* owner) {
        if (pixels.count < tilePixels)
            job.tiles.push_back(m_masks.tileAt(place, pixels, owner));
        else
            job.tiles.emplace_back() = {place, -1, 0};
        // A GPU takes about as long for a partly selected tile as for a full one.
        job.weights.push_back(m_device.limits().gpuShape ? tilePixels : pixels.count + tilePixels / 16);
    }
    // Runs the jobs and waits. Their results can be read until the next run.
    void run(const std::vector<Job*>& jobs);

    void addCounts(const Job& job, Histogram& counts, int sign) const;
    const kernel::Summary& summary(const Job& job, std::size_t index) const {
        return m_summaries[job.firstTile + index];
    }

    static int slotsOf(const Binning& binning);

private:
    struct Launch {
        const Job* firstJob; // The others have the same buffer and kernel.
        std::size_t firstRun;
        std::size_t runs;
    };

    void sendEdges(const std::vector<Job*>& jobs);
    kernel::Run runFor(const Job& job) const;
    void addRuns(Job& job, std::int64_t launchWeight);
    void enqueue(const std::vector<Launch>& launches);

    Device& m_device;
    std::vector<kernel::Tile> m_tiles;
    MaskStore m_masks;
    std::vector<kernel::Run> m_runs;
    std::vector<std::pair<BinKeysPtr, std::uint32_t>> m_sentEdges; // With their offsets.
    std::size_t m_counterCount = 0;
    std::size_t m_pairTables = 0; // They follow the counters, and are not read back.
    std::vector<std::uint32_t> m_counts;
    std::vector<kernel::Summary> m_summaries;
    Buffer m_tileBuffer;
    Buffer m_runBuffer;
    Buffer m_edgeBuffer;
    Buffer m_countBuffer;
    Buffer m_summaryBuffer;
};

} // namespace pixtally
