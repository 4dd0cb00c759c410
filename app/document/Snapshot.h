#pragma once

#include "app/chart/HistogramData.h"
#include "app/display/ChannelLook.h"
#include "app/document/Document.h"
#include "app/tasks/EngineThread.h"
#include "core/compute/Engine.h"
#include "core/io/report/Figures.h"
#include "core/jobs/Batch.h"

namespace pixtally {

// What the panels show: a measurement with the regions and columns that it was made for.
struct Measured {
    Measurement measurement;
    std::vector<RegionPtr> regions; // In the measurement's order. None where the whole frame was measured.
    FigureChoice figures;
    std::optional<BinSettings>
        sampledBins; // Where they stand in for the automatic ones of a frame that is not in memory.
    // After a quick request only: how many regions still need their pass, and which of those have an estimate
    // meanwhile.
    int pendingCount = 0;
    RegionIds estimated;
    bool areBinsPerChannel = false;

    // One, or with bins per channel one for each. Of more than a few regions, those that are not selected are one.
    std::vector<HistogramData> histograms(const RegionIds& selection, const ChannelLooks& looks = {}) const;
};

class ObjectCache;
class Profiler;

// All that is needed to measure a document as it was at one moment, on any thread.
struct Snapshot {
    OpenImagePtr image;
    Request request;
    std::vector<RegionPtr> regions; // Those that fit the image, by rising id; the request has those of this frame.
    std::optional<RegionId> background;
    bool pooled = false;
    Notices regionNotices;
    Settings lasting;                     // For other frames and files.
    std::shared_ptr<ObjectCache> objects; // Set if it is the objects that are measured.
    std::shared_ptr<Profiler> profiler;   // Likewise for the profile.

    QString typedGroup;

    QString group() const;
    // Null for the whole frame.
    RegionPtr region(RegionId id) const;
    // The same measurement as a job; with frame missing, of every frame.
    BatchJob job() const;
    // For other frames or files: its figures are those of a table.
    BatchJob seriesJob() const;
    // A row for each place along one of the image's axes, with the others as they are on show.
    BatchJob seriesJobAlong(StackAxis::Kind axis) const;
    FigureChoice figures() const;
    // True where the frame in memory is not enough: for a pool, and while it is read again with other options.
    bool readsFile() const;
    // Whether measuring may take long enough that it has to let other work pass.
    bool mayTakeLong() const {
        return objects || readsFile() || ((profiler || !request.quick) && !request.frame->isInMemory());
    }
    Lane laneOr(Lane usual) const {
        return !mayTakeLong() ? usual : request.frame->isInMemory() ? Lane::Preview : Lane::WholePass;
    }
    Measured measure(Engine& engine, const Progress& progress) const;
};

// The document has an image.
Snapshot snapshotOf(const Document& document);
Snapshot pairSnapshotOf(const Document& document);
// Its settings have a profile. Regions do not cut a line.
Snapshot profileSnapshotOf(const Document& document, std::shared_ptr<Profiler> profiler);
Snapshot objectSnapshotOf(const Document& document, std::shared_ptr<ObjectCache> cache);

// The visible regions. Where they make more series than a chart can show, the selected ones come first.
std::vector<ChartedRegion> chartedRegions(const std::vector<RegionPtr>& regions, const RegionIds& selection,
                                          std::size_t seriesEach);

// Runs a job to its end. Without a listener for skipped files, the first failure is thrown.
void runBatch(Engine& engine, BatchJob job, BatchListener listener, const Progress& pause);

} // namespace pixtally
