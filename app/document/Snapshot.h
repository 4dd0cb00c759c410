#pragma once

#include "app/chart/HistogramData.h"
#include "app/document/Document.h"
#include "core/compute/Engine.h"
#include "core/io/report/Figures.h"
#include "core/jobs/Batch.h"

namespace pixtally {

// All that is needed to measure a document as it was at one moment, on any thread.
struct Snapshot {
    OpenImagePtr image;
    Request request;
    std::vector<RegionPtr> regions; // Those that fit the frame, in the request's order. None means the whole frame.
    std::optional<RegionId> background;
    bool pooled = false;

    // The same measurement as a job; with frame missing, of every frame.
    BatchJob job() const;
    FigureChoice figures() const;
    // Pooling steps through the stack and calls pause in between.
    Measurement measure(Engine& engine, const Progress& progress, const Progress& pause) const;
};

// The document has an image.
Snapshot snapshotOf(const Document& document);

// What the panels show: a measurement with the regions and columns that it was made for.
struct Measured {
    Measurement measurement;
    std::vector<RegionPtr> regions;
    FigureChoice figures;

    HistogramData histogram(const RegionIds& selection) const;
};

// The visible regions. Where they make more series than a chart can show, the selected ones come first.
std::vector<ChartedRegion> chartedRegions(const std::vector<RegionPtr>& regions, const RegionIds& selection,
                                          std::size_t seriesEach);

// Runs a job to its end. Without a listener for skipped files, the first failure is thrown.
void runBatch(Engine& engine, BatchJob job, BatchListener listener, const Progress& pause);

} // namespace pixtally
