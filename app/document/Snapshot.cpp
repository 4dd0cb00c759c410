#include "app/document/Snapshot.h"

namespace pixtally {

Snapshot snapshotOf(const Document& document) {
    Snapshot snapshot{.image = document.image(),
                      .request = {document.image()->frame, document.effectiveSettings()},
                      .pooled = document.isPooled()};
    for (const PlacedRegion& placed : document.placed()) {
        if (!placed.fits)
            continue;
        snapshot.regions.push_back(placed.region);
        snapshot.request.regions.push_back({placed.region->id, placed.mask});
        if (placed.region->id == document.regions().background())
            snapshot.background = placed.region->id;
    }
    if (snapshot.regions.empty())
        snapshot.request.regions.push_back({std::numeric_limits<RegionId>::max(), Mask::full(document.size())});
    return snapshot;
}

BatchJob Snapshot::job() const {
    BatchJob job{.files = {image->path},
                 .inputFormat = image->inputFormat,
                 .frame = pooled ? std::nullopt : std::optional(image->frameIndex),
                 .pool = pooled,
                 .background = background,
                 .settings = request.settings};
    for (const RegionPtr& region : regions)
        job.regions.push_back(*region);
    return job;
}

FigureChoice Snapshot::figures() const {
    return {request.settings.percentiles, image->frame->pixelSize.has_value(), background.has_value()};
}

Measurement Snapshot::measure(Engine& engine, const Progress& progress, const Progress& pause) const {
    Measurement measurement{.file = image->path, .frame = image->frameIndex, .pixelSize = image->frame->pixelSize};
    if (pooled) {
        runBatch(engine, job(), {.measured = [&](Measurement all) { measurement = std::move(all); }}, pause);
        return measurement;
    }
    measurement.result = engine.measure(request, progress);
    for (const RegionPtr& region : regions) {
        if (region->id == background)
            measurement.background = static_cast<int>(measurement.regionNames.size());
        measurement.regionNames.append(QString::fromStdString(region->name));
    }
    if (regions.empty())
        measurement.regionNames.append(QStringLiteral("all"));
    return measurement;
}

HistogramData Measured::histogram(const RegionIds& selection) const {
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
    while (batch.step(engine) && !failure)
        reportProgress(pause, batch.fractionDone());
    if (failure)
        throw Error(*failure);
}

} // namespace pixtally
