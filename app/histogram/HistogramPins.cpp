#include "app/histogram/HistogramPins.h"

#include "app/histogram/RangeChoices.h"

#include <QFileInfo>

namespace pixtally {

HistogramPins::HistogramPins(Workspace& work) : m_work(work) {
    connect(&work.measurer, &Measurer::updated, this, &HistogramPins::follow);
    connect(&work.document, &Document::aboutToBeReplaced, this, [this] { m_mayWiden = true; });
    connect(&work.document, &Document::imageChanged, this, [this] {
        if (m_mayWiden)
            restoreRanges();
    });
}

void HistogramPins::pin() {
    const Document& document = m_work.document;
    const Measured& measured = *m_work.measurer.measured();
    Pins::Histograms pinned{++m_lastId, measured.histograms(document.selection())};
    Source& source = m_sources[m_lastId] = {snapshotOf(document), document.selection()};
    m_work.view.change([&](ViewValues& view) {
        view.changePins([&](Pins& pins) {
            for (HistogramData& chart : pinned.charts) {
                source.ranges.push_back(chart.bins.range);
                for (int place = 0; HistogramSeries & series : chart.series) {
                    series.label = m_work.exporter.origin() + QStringLiteral(" · ") + series.label;
                    series.color = pins.nextColor(place++);
                }
            }
            pins.histograms.push_back(pinned);
        });
    });
}

void HistogramPins::clear() {
    cancel(m_task);
    m_sources.clear();
    m_work.view.change([](ViewValues& view) { view.changePins([](Pins& pins) { pins.histograms.clear(); }); });
    restoreRanges();
}

void HistogramPins::restoreRanges() {
    if (std::exchange(m_widened, std::nullopt) == m_work.document.settings().bins)
        m_work.document.changeSettings([](Settings& settings) {
            settings.bins = {settings.bins.count, {}, settings.bins.perChannel};
        });
}

bool HistogramPins::widenRanges(const std::vector<HistogramData>& shown) {
    const BinSettings before = m_work.document.settings().bins;
    const std::shared_ptr<const Pins> pins = m_work.view.values().pins;
    for (const HistogramData& chart :
         before.range || !before.ranges.empty() ? std::span<const HistogramData>() : std::span(shown)) {
        ValueRange both = chart.bins.range;
        for (const Pins::Histograms& pin : pins->histograms) {
            for (std::size_t index = 0; index < pin.charts.size(); ++index) {
                const ValueRange own =
                    m_sources.contains(pin.id) ? m_sources[pin.id].ranges[index] : pin.charts[index].bins.range;
                if (chartFor(pin.charts[index], shown) == &chart && own.low < own.high)
                    both = {std::min(both.low, own.low), std::max(both.high, own.high)};
            }
        }
        if (both != chart.bins.range) // An integer's bin reaches to the next.
            fitChartRange(m_work.document, chart.channel, {both.low, both.high - (chart.integerSamples ? 1 : 0)});
    }
    if (m_work.document.settings().bins != before)
        m_widened = m_work.document.settings().bins;
    return m_work.document.settings().bins != before;
}

void HistogramPins::follow() {
    const std::shared_ptr<const Pins> pins = m_work.view.values().pins;
    const std::shared_ptr<const Measured> measured = m_work.measurer.measured();
    std::erase_if(m_sources, [&](const auto& entry) { // A project has brought its own.
        return !pins || std::ranges::count(pins->histograms, entry.first, &Pins::Histograms::id) == 0;
    });
    if (!measured || measured->measurement.file != m_work.document.image()->path)
        return;
    const bool mayWiden = std::exchange(m_mayWiden, false);
    if (!hasAny())
        return;
    const std::vector<HistogramData> shown = measured->histograms({});
    if ((mayWiden && widenRanges(shown)) || isRunning(m_task))
        return;
    for (const Pins::Histograms& pin : pins->histograms) {
        for (std::size_t index = 0; index < pin.charts.size() && m_sources.contains(pin.id); ++index) {
            if (const HistogramData* chart = chartFor(pin.charts[index], shown);
                chart != nullptr && chart->bins != pin.charts[index].bins) {
                measureAgain(pin.id, index, pin.charts[index].channel, chart->bins);
                return;
            }
        }
    }
}

void HistogramPins::measureAgain(int id, std::size_t chart, const std::string& channel, const Bins& bins) {
    Source source = m_sources[id];
    for (Settings* settings : {&source.snapshot.request.settings, &source.snapshot.lasting}) {
        settings->bins = {bins.count, bins.range};
        settings->rows = {};
        if (!channel.empty())
            settings->channels = {channel};
    }
    m_task = makeTask(tr("Measuring the pinned histogram"));
    m_task->failed = [this, id](const Error&) {
        m_sources.erase(id);
    }; // Its file is gone. It keeps the bins that it has.
    m_task->ended = [this, task = m_task.get()] {
        if (m_task.get() == task && !std::exchange(m_task, nullptr)->cancelled)
            follow();
    };
    m_work.tasks.runOnEngine(source.snapshot.laneOr(Lane::Preview), m_task, [=, this](const EngineTurn& turn) {
        const HistogramData fresh =
            source.snapshot.measure(turn.engine, turn.pause).histograms(source.selection).front();
        const auto replace = [=](Pins& pins) {
            const auto pin = std::ranges::find(pins.histograms, id, &Pins::Histograms::id);
            if (pin == pins.histograms.end())
                return;
            HistogramData& pinned = pin->charts[chart];
            pinned.bins = bins;
            pinned.series.resize(std::min(pinned.series.size(), fresh.series.size()));
            for (std::size_t index = 0; index < pinned.series.size(); ++index)
                pinned.series[index] = {pinned.series[index].label, pinned.series[index].color,
                                        fresh.series[index].region, fresh.series[index].channel};
        };
        return [=, this] { m_work.view.change([&](ViewValues& view) { view.changePins(replace); }); };
    });
}

} // namespace pixtally
