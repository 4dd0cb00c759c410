#include "app/histogram/HistogramPanel.h"

#include "app/histogram/ChannelToggles.h"
#include "app/histogram/RangeChoices.h"
#include "app/histogram/UnevenBinsNote.h"
#include "app/processing/ProcessingNote.h"

#include <QBoxLayout>
#include <QToolButton>

namespace pixtally {

HistogramPanel::HistogramPanel(Workspace& work, Highlighter& highlighter, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_highlighter(highlighter),
      m_bins(new BinControls(work.document, work.measurer, highlighter)), m_charts(new ChartStack),
      m_finerBins(actions.makeButton("finerBins", Qt::ToolButtonTextOnly)),
      m_pick(new PickBar(work.document, highlighter, actions)) {
    auto* toggles = new QHBoxLayout;
    toggles->setSpacing(3);
    toggles->addWidget(new ChannelToggles(work.document, work.view, actions.menu("channelMenu")), 1);
    toggles->addWidget(m_finerBins);
    m_finerBins->hide();
    for (const char* id : {"trimOutliers", "logarithmic", "normalised", "cumulative"})
        toggles->addWidget(actions.makeButton(id, Qt::ToolButtonTextOnly));
    toggles->addWidget(actions.makeButton("pinHistogram"));
    toggles->addWidget(actions.makeButtonWhileEnabled("unpinHistograms"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(5);
    column->addWidget(m_bins);
    column->addLayout(toggles);
    column->addWidget(new ProcessingNote(work, actions, this));
    column->addWidget(new UnevenBinsNote(work, highlighter, this));
    column->addWidget(m_charts, 1);
    column->addWidget(m_pick);

    connect(&work.measurer, &Measurer::updated, this, &HistogramPanel::showHistogram);
    connect(&work.view, &ViewOptions::changed, this, &HistogramPanel::showHistogram);
    connect(&work.document, &Document::selectionChanged, this, &HistogramPanel::showHistogram);
    connect(&work.measurer, &Measurer::staleChanged, this, &HistogramPanel::showNotice);
    connect(&highlighter, &Highlighter::changed, this, &HistogramPanel::showPick);
    connect(&work.scene, &Scene::pictureChanged, this, &HistogramPanel::showContrast);

    connect(&highlighter, &Highlighter::channelChanged, this, &HistogramPanel::showPick);
    connect(&highlighter, &Highlighter::channelChanged, this, &HistogramPanel::offerFinerBins);
    connect(&highlighter, &Highlighter::channelChanged, this, [this] { m_charts->scrollTo(chart()); });
    connect(&work.scene, &Scene::channelChosen, this, &HistogramPanel::goToChannel);
    connect(m_charts, &ChartStack::chartAdded, this, &HistogramPanel::connectChart);
    connectChart(m_charts->charts().front());
    showHistogram();
}

void HistogramPanel::connectChart(HistogramView* chart) {
    const auto makeCurrent = [this, chart] {
        if (const std::string channel = m_charts->histogramOf(chart).channel; !channel.empty())
            m_highlighter.setChannel(channel);
    };
    connect(chart, &HistogramView::painted, &m_work.measurer, &Measurer::chartPainted);
    connect(chart, &HistogramView::binsPicked, this, [=, this](int first, int last) {
        makeCurrent();
        const HistogramData& shown = chart->plot().histogram();
        m_highlighter.pickBins(shown.bins, first, last, shown.integerSamples);
    });
    connect(chart, &HistogramView::pickCleared, this, [=, this] {
        m_highlighter.clear();
        makeCurrent();
    });
    connect(&chart->plot(), &HistogramPlot::zoomed, this, [=, this] {
        if (!m_highlighter.range())
            makeCurrent();
        offerFinerBins();
    });
    connect(chart, &HistogramView::contrastDragged, this, [this, chart](ValueRange contrast) {
        m_work.scene.setContrast(m_charts->histogramOf(chart).channel, contrast);
    });
}

void HistogramPanel::goToChannel(const std::string& name) {
    HistogramView& own = m_charts->chartOf(name);
    if (m_charts->histogramOf(&own).channel != name)
        return;
    if (!m_highlighter.range()) // A pick stays with its channel.
        m_highlighter.setChannel(name);
    m_charts->scrollTo(own);
}

void HistogramPanel::offerFinerBins() {
    m_finerBins->setVisible(chart().plot().zoom() != ValueRange{0, 1});
}

void HistogramPanel::binZoomedValues() {
    HistogramPlot& plot = chart().plot();
    const Scale whole{plot.histogram().bins.range};
    const ValueRange values{whole.valueAt(plot.zoom().low), whole.valueAt(plot.zoom().high)};
    plot.setZoom({0, 1});
    fitChartRange(m_work.document, m_highlighter.channel(), values);
}

void HistogramPanel::showHistogram() {
    const auto& measured = m_work.measurer.measured();
    const ViewValues& view = m_work.view.values();
    m_charts->setHistograms(
        measured ? withPinned(measured->histograms(m_work.document.selection(), view.looks), view.pins.get())
                 : std::vector<HistogramData>(1),
        view.chart);
    showNotice();
    showPick();
    showContrast();
    offerFinerBins();
}

void HistogramPanel::showNotice() {
    const auto isEmpty = [](const HistogramSeries& each) { return each.result().statistics.count == 0; };
    const auto isOutside = [](const HistogramSeries& each) {
        const Statistics& figures = each.result().statistics;
        return figures.below + figures.above == figures.count;
    };
    const QString state = m_work.measurer.stateText();
    for (HistogramView* each : m_charts->charts()) {
        const std::vector<HistogramSeries>& series = m_charts->histogramOf(each).series;
        QString notice = state;
        if (notice.isEmpty() && !series.empty() && std::ranges::all_of(series, isOutside))
            notice = std::ranges::all_of(series, isEmpty)
                         ? tr("There are no pixels to measure.")
                         : tr("All values are outside the range. Clear it to see them.");
        each->plot().setNotice(notice);
    }
}

void HistogramPanel::showPick() {
    const HistogramView* current = &chart();
    std::optional<ValueRange> range = m_highlighter.range();
    if (range && m_charts->histogramOf(current).integerSamples)
        range->high += 1; // A whole value's bar reaches to the next.
    for (HistogramView* each : m_charts->charts())
        each->plot().setSelection(each == current ? range : std::nullopt);
}

void HistogramPanel::showContrast() {
    for (HistogramView* each : m_charts->charts())
        each->setContrast(m_work.scene.contrastOf(m_charts->histogramOf(each).channel));
}

void HistogramPanel::markPixel(std::optional<QPoint> pixel) {
    for (HistogramView* each : m_charts->charts()) {
        const std::string& channel = m_charts->histogramOf(each).channel;
        each->plot().setMarkedValues(pixel ? m_work.scene.measuredAt(pixel->x(), pixel->y(), channel)
                                           : std::vector<double>());
    }
}

} // namespace pixtally
