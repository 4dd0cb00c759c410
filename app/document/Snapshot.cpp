#include "app/document/Snapshot.h"

#include "app/document/Estimator.h"
#include "app/document/ObjectCache.h"
#include "core/io/decode/Units.h"
#include "core/io/exchange/Companions.h"
#include "core/jobs/Groups.h"
#include "core/profiles/Profiler.h"

#include <QCoreApplication>

namespace pixtally {

Snapshot snapshotOf(const Document& document) {
    Snapshot snapshot{.image = document.image(),
                      .request = {document.image()->measured, withoutPlot(document.effectiveSettings())},
                      .pooled = document.isPooled(),
                      .regionNotices = document.placement().notices(),
                      .lasting = withoutPlot(document.lastingSettings())};
    snapshot.typedGroup = document.regions().groups().value(snapshot.image->path);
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

Snapshot pairSnapshotOf(const Document& document) {
    Snapshot snapshot = snapshotOf(document);
    Settings& settings = snapshot.request.settings;
    snapshot.request.isPair = true;
    settings.rows = {};
    if (settings.bins.count)
        settings.bins.count = std::min(*settings.bins.count, maxJointBins);
    settings.pair.channels = pairChannelsOf(document);
    if (settings.pair.channels.size() == 2) // Else measuring says what is wrong.
        settings = forPair(*snapshot.request.frame, settings);
    snapshot.lasting = settings;
    return snapshot;
}

Snapshot profileSnapshotOf(const Document& document, std::shared_ptr<Profiler> profiler) {
    Snapshot snapshot = snapshotOf(document);
    snapshot.profiler = std::move(profiler);
    for (Settings* settings : {&snapshot.request.settings, &snapshot.lasting}) {
        settings->profile = document.settings().profile.value_or(Along());
        settings->rows = {};
        settings->bins = {};
    }
    if (snapshot.lasting.profile->kind == Along::Kind::Line) {
        snapshot.request.regions = {{Placement::wholeFrameId, Mask::full(snapshot.request.frame->size())}};
        snapshot.regions.clear();
        snapshot.background.reset();
    }
    return snapshot;
}

Snapshot objectSnapshotOf(const Document& document, std::shared_ptr<ObjectCache> cache) {
    Snapshot snapshot = snapshotOf(document);
    snapshot.objects = std::move(cache);
    snapshot.pooled = false;
    for (Settings* settings : {&snapshot.request.settings, &snapshot.lasting}) {
        *settings = forObjects(*settings);
        settings->objects.dropped = document.regions().dropped();
    }
    std::erase_if(snapshot.request.settings.objects.dropped, [&](const DroppedObject& each) {
        return each.file != snapshot.image->path.toStdString() ||
               each.frame.value_or(snapshot.image->frameIndex) != snapshot.image->frameIndex;
    });
    return snapshot;
}

QString Snapshot::group() const {
    return typedGroup.isEmpty() ? groupByRule(lasting.groupBy, image->path) : typedGroup;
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
                 .settings = pooled ? lasting : request.settings,
                 .isPair = request.isPair,
                 .isOfObjects = objects != nullptr,
                 .isOfProfiles = profiler != nullptr};
    for (const RegionPtr& region : regions)
        job.regions.push_back(*region);
    if (!typedGroup.isEmpty() && std::ranges::count(lasting.added, "group") > 0)
        job.groups.insert(identityOf(image->path), typedGroup);
    return job;
}

BatchJob Snapshot::seriesJob() const {
    BatchJob series = job();
    series.settings = lasting;
    series.settings.rows = request.settings.rows;
    // A rule may be missing here only because its formula is, as on the last frame, which has no next one.
    if (lasting.rows != request.settings.rows && lasting.processing != request.settings.processing)
        series.settings.rows = rulesForAnyChannels(FigureChoice::of(lasting, figures().area, background.has_value()));
    return series;
}

BatchJob Snapshot::seriesJobAlong(StackAxis::Kind axis) const {
    BatchJob series = seriesJob();
    series.frame.reset();
    series.pool = false;
    series.fixed = fixedBeside(axis, image->axes, image->frameIndex);
    return series;
}

FigureChoice Snapshot::figures() const {
    return FigureChoice::of(request.settings, request.settings.pixelSize.of(*image->frame).has_value(),
                            background.has_value());
}

bool Snapshot::readsFile() const {
    return pooled || image->needs.facts != FrameNeeds::of(request.settings).facts ||
           image->readOptions != readOptionsOf(inputChoicesOf(image->readOptions), request.settings);
}

Measured Snapshot::measure(Engine& engine, const Progress& progress) const {
    Measured measured{.figures = figures()};
    Request settled = request;
    if (!request.frame->isInMemory() && !objects && !profiler)
        measured.sampledBins = image->estimator->sampledBins(engine, *image, request.settings, progress);
    settled.settings.bins = measured.sampledBins.value_or(request.settings.bins);
    measured.areBinsPerChannel = request.settings.bins.arePerChannel();
    Labeller labeller;
    for (const RegionPtr& each : regions)
        labeller.addRegion(*each);
    if (readsFile()) {
        BatchJob all = job();
        if (all.settings == request.settings)
            all.settings = settled.settings;
        all.settings.rows = request.settings.rows;
        image->requireUnchanged();
        runBatch(engine, std::move(all),
                 {.measured = [&](Measurement each) { measured.measurement = std::move(each); }}, progress);
        image->requireUnchanged();
    } else if (profiler) {
        measured.measurement = profiler->measure(engine, request, progress)
                                   .labelled(labeller, image->path, image->frameIndex, request, regionNotices);
    } else if (objects) {
        measured.measurement = objects->measure(*this, engine, progress);
    } else {
        Result result = engine.measure(settled, progress);
        for (std::size_t i = 0; i < settled.regions.size(); ++i) {
            const RegionMask& region = settled.regions[i];
            if (result.hasFigures(i) || result.failures.contains(region.id))
                continue;
            ++measured.pendingCount;
            if (request.isPair)
                continue;
            result.regions[i] = image->estimator->estimate(engine, *image, settled, region, progress);
            if (result.regions[i])
                measured.estimated.insert(region.id);
        }
        Measurement& labelled = measured.measurement =
            labeller.label(image->path, image->frameIndex, settled, std::move(result), regionNotices);
        labelled.facts = image->facts;
        labelled.facts.group = group();
        labelled.facts.keepAcross(projectedAxes(image->projections, request.settings), image->axes);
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

std::vector<HistogramData> Measured::histograms(const RegionIds& selection, const ChannelLooks& looks) const {
    if (measurement.result.regions.empty()) // All regions belong to other frames.
        return histogramData(measurement, {}, areBinsPerChannel);
    Measurement colored = measurement;
    for (ChannelInfo& channel : colored.result.channels)
        channel = inItsColor(channel, looks);
    const std::size_t seriesEach = areBinsPerChannel ? 1 : measurement.result.channels.size();
    std::vector<ChartedRegion> charted = chartedRegions(regions, selection, seriesEach);
    if (constexpr std::size_t mostInColor = 6; charted.size() > mostInColor) {
        std::vector<ChartedRegion> selected;
        std::vector<ChartedRegion> others;
        for (const ChartedRegion& each : charted)
            (selection.contains(regions[each.index]->id) ? selected : others).push_back(each);
        if (others.size() > 1) {
            charted = {addPooledRegion(colored, others,
                                       QCoreApplication::translate("Snapshot", "%1 others").arg(others.size()))};
            charted.insert(charted.end(), selected.begin(), selected.end());
        }
    }
    return histogramData(colored, charted, areBinsPerChannel);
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
    job.device = std::to_string(engine.device().index);
    Batch batch(std::move(job), std::move(listener));
    while (batch.step(engine, pause) && !failure)
        reportProgress(pause, batch.fractionDone());
    if (failure)
        throw Error(*failure);
}

} // namespace pixtally
