#include "app/batch/GroupHistograms.h"

#include "app/chart/Colors.h"
#include "app/histogram/RangeChoices.h"
#include "app/text/ErrorText.h"

namespace pixtally {
namespace {

// It goes on past a file that fails, and tells of the first.
void measureEachImage(Workspace& work, const FileBatch& batch, bool wantsHistograms,
                      const std::function<void(const Measurement&)>& take, const std::function<void()>& done) {
    BatchJob job = batch.seriesOfDocument(false).job;
    job.files = work.document.regions().images();
    job.settings.rows = {};
    job.wantsHistograms = wantsHistograms;
    work.tasks.runOnEngine(
        Lane::Long, makeDocumentTask(FileBatch::tr("Measuring files")), [=, &work](const EngineTurn& turn) {
            std::optional<Error> failure;
            runBatch(turn.engine, job, {take, [&](const Error& error) { failure = failure.value_or(error); }},
                     turn.pause);
            return [=, &work] {
                if (failure)
                    work.messages.showProblem(errorText(*failure));
                done();
            };
        });
}

void pinGroups(Workspace& work, const FileBatch& batch) {
    const auto groups = std::make_shared<Measurement>();
    const auto hasOtherBins = std::make_shared<bool>(false);
    const auto pin = [=, &work] {
        std::vector<ChartedRegion> regions;
        regions.reserve(groups->regionNames.size());
        for (int group = 0; group < groups->regionNames.size(); ++group)
            regions.push_back({group, distinctColor(group)});
        const Pins::Histograms pinned{
            0, histogramData(*groups, regions, work.document.effectiveSettings().bins.arePerChannel()), true};
        work.view.change([&](ViewValues& view) {
            view.chart.normalised = true; // Groups differ in size.
            view.changePins([&](Pins& pins) {
                std::erase_if(pins.histograms, std::mem_fn(&Pins::Histograms::isOfGroups));
                pins.histograms.push_back(pinned);
            });
        });
        if (*hasOtherBins)
            work.messages.showRemark(
                FileBatch::tr("Images with other channels or another type than the first are left out."));
    };
    measureEachImage(
        work, batch, true,
        [=](const Measurement& each) { *hasOtherBins = !addToGroups(*groups, each) || *hasOtherBins; }, pin);
}

} // namespace

void endComparison(ViewOptions& view) {
    if (!comparesGroups(view.values().pins.get()))
        return;
    view.change([](ViewValues& values) {
        values.changePins(
            [](Pins& pins) { std::erase_if(pins.histograms, std::mem_fn(&Pins::Histograms::isOfGroups)); });
    });
}

void compareGroups(Workspace& work, const FileBatch& batch) {
    const BinSettings bins = work.document.effectiveSettings().bins;
    if (bins.range || (!bins.ranges.empty() && std::ranges::count(bins.ranges, std::optional<ValueRange>()) == 0)) {
        pinGroups(work, batch);
        return;
    }
    const auto ranges = std::make_shared<std::map<std::string, ValueRange>>();
    const auto widen = [ranges, perChannel = bins.arePerChannel()](const Measurement& each) {
        for (const RegionResult& region : each.result.regions) {
            for (std::size_t channel = 0; channel < region->size(); ++channel) {
                const Statistics& figures = (*region)[channel].statistics;
                if (!figures.min || !figures.max)
                    continue;
                ValueRange& range = ranges
                                        ->try_emplace(perChannel ? each.result.channels[channel].name : "",
                                                      ValueRange{HUGE_VAL, -HUGE_VAL})
                                        .first->second;
                range = {std::min(range.low, *figures.min), std::max(range.high, *figures.max)};
            }
        }
    };
    measureEachImage(work, batch, false, widen, [ranges, &work, &batch] {
        for (const auto& [channel, range] : *ranges)
            fitChartRange(work.document, channel, range);
        pinGroups(work, batch);
    });
}

} // namespace pixtally
