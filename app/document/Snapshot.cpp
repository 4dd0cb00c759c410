#include "app/document/Snapshot.h"

#include "app/document/Estimator.h"
#include "core/io/decode/Units.h"
#include "core/stats/BinRules.h"

namespace pixtally {

Snapshot snapshotOf(const Document& document) {
    Snapshot snapshot{.image = document.image(),
                      .request = {document.image()->measured, document.effectiveSettings()},
                      .pooled = document.isPooled(),
                      .regionNotices = document.placement().notices()};
    snapshot.request.regions = document.placement().masks(document.regions().background());
    for (const PlacedRegion& placed : document.placed()) {
        if (!placed.fits)
            continue;
        snapshot.regions.push_back(placed.region);
        if (placed.region->id == document.regions().background())
            snapshot.background = placed.region->id;
    }
    return snapshot;
}

RegionPtr Snapshot::region(RegionId id) const {
    const auto found = std::ranges::lower_bound(regions, id, {}, [](const RegionPtr& each) { return each->id; });
    return found != regions.end() && (*found)->id == id ? *found : nullptr;
}

BatchJob Snapshot::job() const {
    BatchJob job{.files = {image->path},
                 .input = inputChoicesOf(image->readOptions),
                 .frame = pooled ? std::nullopt : std::optional(image->frameIndex),
                 .pool = pooled,
                 .background = background,
                 .settings = request.settings};
    for (const RegionPtr& region : regions)
        job.regions.push_back(*region);
    return job;
}

FigureChoice Snapshot::figures() const {
    return {request.settings.percentiles, request.settings.pixelSize.of(*image->frame).has_value(),
            background.has_value()};
}

bool Snapshot::readsFile() const {
    return pooled || image->readOptions != readOptionsOf(inputChoicesOf(image->readOptions), request.settings);
}

Measured Snapshot::measure(Engine& engine, const Progress& progress) const {
    Measured measured{.figures = figures()};
    Request settled = request;
    if (!request.frame->isInMemory() &&
        binsNeedExtremes(request.settings.bins, measuredChannels(*request.frame, request.settings).front())) {
        measured.sampledBins = image->estimator->sampledBins(engine, *image, request.settings, progress);
        settled.settings.bins = *measured.sampledBins;
    }
    if (readsFile()) {
        BatchJob all = job();
        all.settings = settled.settings;
        image->requireUnchanged();
        runBatch(engine, std::move(all),
                 {.measured = [&](Measurement each) { measured.measurement = std::move(each); }}, progress);
        image->requireUnchanged();
    } else {
        Result result = engine.measure(settled, progress);
        for (std::size_t i = 0; i < result.regions.size(); ++i) {
            const RegionMask& region = settled.regions[i];
            if (result.regions[i] || result.failures.contains(region.id))
                continue;
            ++measured.pendingCount;
            result.regions[i] = image->estimator->estimate(engine, *image, settled, region, progress);
            if (result.regions[i])
                measured.estimated.insert(region.id);
        }
        Labeller labeller;
        for (const RegionPtr& each : regions)
            labeller.addRegion(*each);
        Measurement& labelled = measured.measurement =
            labeller.label(image->path, image->frameIndex, settled, std::move(result), regionNotices);
        for (qsizetype i = 0; i < labelled.regionNames.size(); ++i) {
            if (measured.estimated.contains(labelled.regionIds[i]))
                labelled.regionNames[i].prepend(u"≈ ");
        }
    }
    if (!measured.figures.area)
        dropPixelSizeNotices(measured.measurement.notices);
    for (const RegionId id : measured.measurement.regionIds) {
        if (RegionPtr found = region(id))
            measured.regions.push_back(std::move(found));
    }
    return measured;
}

HistogramData Measured::histogram(const RegionIds& selection) const {
    if (measurement.result.regions.empty()) // All regions belong to other frames.
        return histogramData(measurement, {});
    return histogramData(measurement, chartedRegions(regions, selection, measurement.result.channels.size()));
}

std::vector<ChartedRegion> chartedRegions(const std::vector<RegionPtr>& regions, const RegionIds& selection,
                                          std::size_t seriesEach) {
    if (regions.empty())
        return {ChartedRegion()};
    std::vector<ChartedRegion> visible;
    for (int i = 0; i < std::ssize(regions); ++i) {
        if (regions[i]->visible)
            visible.push_back({i, QColor(regions[i]->color)});
    }
    if (visible.size() * seriesEach > maxChartedSeries) {
        std::stable_partition(visible.begin(), visible.end(),
                              [&](const ChartedRegion& each) { return selection.contains(regions[each.index]->id); });
    }
    return visible;
}

void runBatch(Engine& engine, BatchJob job, BatchListener listener, const Progress& pause) {
    std::optional<Error> failure;
    if (!listener.skipped)
        listener.skipped = [&](const Error& error) { failure = error; };
    Batch batch(std::move(job), std::move(listener));
    while (batch.step(engine, pause) && !failure)
        reportProgress(pause, batch.fractionDone());
    if (failure)
        throw Error(*failure);
}

} // namespace pixtally
