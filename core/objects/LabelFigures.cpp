#include "core/objects/LabelFigures.h"

#include "core/objects/ObjectChannel.h"
#include "core/objects/ThresholdBits.h"

namespace pixtally {
namespace {

using FiguresOfRegions = std::vector<std::pair<RegionMask, RegionResult>>;

LabelRegions onlyMeasured(const LabelRegions& labels) {
    std::vector<ObjectIndex> objects;
    std::vector<RegionId> ids;
    for (ObjectIndex object = 0; object < labels.ids.size(); ++object) {
        if (labels.ids[object] != 0) {
            objects.push_back(object);
            ids.push_back(labels.ids[object]);
        }
    }
    return {ids.size() == labels.ids.size() ? labels.plane
                                            : std::make_shared<const LabelPlane>(labels.plane->chosen(objects)),
            ids};
}

// The request's threshold is settled. The result has the channels and bins, and gets the failures.
void addLabelFigures(Engine& engine, const Request& request, const LabelRegions& labels, Result& result,
                     FiguresOfRegions& all, const Progress& progress) {
    const Settings& settings = request.settings;
    const auto fail = [&](ObjectIndex object, const Error& gap) {
        result.failures.try_emplace(labels.ids[object], gap);
    };
    const Progress atStart = shareOf(progress, 0, 0);
    LabelPlanePtr plane = labels.plane;
    if (settings.threshold) {
        const auto blame = [&](const Error& gap) {
            for (const ObjectIndex object : objectsInGap(*labels.plane, gap, false))
                fail(object, gap);
        };
        const Mask covered = plane->covered();
        plane = std::make_shared<const LabelPlane>(
            narrowed(*plane, inOrderOfReading(plane->usedTiles(), *request.frame),
                     thresholdBits(engine, request.frame, settings, covered, atStart, blame), atStart));
    }
    const std::size_t channels = result.channels.size();
    std::vector<std::vector<ChannelResult>> figures(plane->count(), std::vector<ChannelResult>(channels));
    for (std::size_t index = 0; index < channels; ++index) {
        const auto figuresOn = [&](const LabelPlanePtr& objects, const decltype(ObjectChannel::Wanted::take)& take) {
            const bool isRangeTyped = settings.bins.range || !settings.bins.ranges.empty();
            ObjectChannel(engine, request.frame, settings, result.channels[index], objects, atStart)
                .figures({false, isRangeTyped ? std::optional(result.bins[index]) : std::nullopt, take, fail},
                         shareOf(progress, 1.0 * index / channels, (index + 1.0) / channels));
        };
        figuresOn(plane, [&](ObjectIndex object, const Statistics& own) { figures[object][index].statistics = own; });
        if (settings.threshold && extrasFor(settings.added).fraction) {
            figuresOn(labels.plane, [&](ObjectIndex object, const Statistics& unnarrowed) {
                if (Statistics& own = figures[object][index].statistics; unnarrowed.count > 0)
                    own.fraction = static_cast<double>(own.count) / static_cast<double>(unnarrowed.count);
            });
        }
    }
    for (ObjectIndex object = 0; object < figures.size(); ++object) {
        all.emplace_back(RegionMask{labels.ids[object], Mask()},
                         result.failures.contains(labels.ids[object])
                             ? nullptr
                             : std::make_shared<const std::vector<ChannelResult>>(std::move(figures[object])));
    }
}

} // namespace

Result measureWithLabels(Engine& engine, Request& request, const std::vector<LabelRegions>& labels,
                         const Progress& progress) {
    Request settled = request;
    std::optional<double> level;
    if (const std::optional<Threshold>& threshold = request.settings.threshold;
        threshold && threshold->method != Threshold::Method::Typed) {
        Request withLabels = request;
        for (const LabelRegions& each : labels)
            withLabels.regions.push_back(
                {~RegionId{0} - withLabels.regions.size(), onlyMeasured(each).plane->covered()});
        settled.settings.threshold = engine.settledThreshold(withLabels, shareOf(progress, 0, 0), &level);
    }
    Result result = engine.measureEach({&settled, 1}, shareOf(progress, 0, 0.5)).front();
    result.thresholdLevel = level;
    FiguresOfRegions all;
    for (std::size_t index = 0; index < request.regions.size(); ++index)
        all.emplace_back(request.regions[index], result.regions[index]);
    for (const LabelRegions& each : labels)
        addLabelFigures(engine, settled, onlyMeasured(each), result, all, shareOf(progress, 0.5, 1));
    std::ranges::stable_sort(all, {}, [](const auto& each) { return each.first.id; });
    request.regions.clear();
    result.regions.clear();
    for (auto& [region, figures] : all) {
        request.regions.push_back(std::move(region));
        result.regions.push_back(std::move(figures));
    }
    return result;
}

} // namespace pixtally
