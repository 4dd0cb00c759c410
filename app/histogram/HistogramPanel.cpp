#include "app/histogram/HistogramPanel.h"

#include "app/histogram/ChannelToggles.h"
#include "app/processing/ProcessingNote.h"
#include "app/text/ErrorText.h"

#include <QBoxLayout>
#include <QToolButton>

namespace pixtally {

HistogramPanel::HistogramPanel(Workspace& work, Highlighter& highlighter, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_highlighter(highlighter), m_bins(new BinControls(work.document, work.measurer)),
      m_chart(new HistogramView), m_pick(new PickBar(work.document, highlighter, actions)) {
    auto* toggles = new QHBoxLayout;
    toggles->setSpacing(3);
    toggles->addWidget(new ChannelToggles(work.document, actions.menu("channelMenu")), 1);
    for (const char* id : {"logarithmic", "normalised", "cumulative"})
        toggles->addWidget(actions.makeButton(id, Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(5);
    column->addWidget(m_bins);
    column->addLayout(toggles);
    column->addWidget(new ProcessingNote(work.document, actions, this));
    column->addWidget(m_chart, 1);
    column->addWidget(m_pick);

    connect(&work.measurer, &Measurer::updated, this, &HistogramPanel::showHistogram);
    connect(&work.view, &ViewOptions::changed, this, &HistogramPanel::showHistogram);
    connect(&work.document, &Document::selectionChanged, this, &HistogramPanel::showHistogram);
    connect(&work.measurer, &Measurer::staleChanged, this, &HistogramPanel::showNotice);
    connect(&highlighter, &Highlighter::changed, this, &HistogramPanel::showPick);
    connect(&work.scene, &Scene::pictureChanged, this, &HistogramPanel::showContrast);

    connect(m_chart, &HistogramView::painted, &work.measurer, &Measurer::chartPainted);
    connect(m_chart, &HistogramView::binsPicked, this, [this](int first, int last) {
        const HistogramData& shown = m_chart->plot().histogram();
        m_highlighter.pickBins(shown.bins, first, last, shown.integerSamples);
    });
    connect(m_chart, &HistogramView::pickCleared, this, [this] { m_highlighter.setRange(std::nullopt); });
    connect(m_chart, &HistogramView::contrastDragged, this,
            [this](ValueRange contrast) { m_work.view.change([&](ViewValues& view) { view.contrast = contrast; }); });
    showHistogram();
    showPick();
    showContrast();
}

void HistogramPanel::showHistogram() {
    HistogramData shown;
    if (const auto& measured = m_work.measurer.measured())
        shown = measured->histogram(m_work.document.selection());
    m_chart->plot().setHistogram(std::move(shown), m_work.view.values().chart);
    showNotice();
}

void HistogramPanel::showNotice() {
    const Measurer& measurer = m_work.measurer;
    const std::vector<HistogramSeries>& series = m_chart->plot().histogram().series;
    const auto isEmpty = [](const HistogramSeries& each) { return each.result().statistics.count == 0; };
    const auto isOutside = [](const HistogramSeries& each) {
        const Statistics& figures = each.result().statistics;
        return figures.below + figures.above == figures.count;
    };
    const Measured* measured = measurer.measured().get();
    const QString measuring = measurer.fractionDone() > 0
                                  ? tr("Measuring… %1 %").arg(qRound(100 * measurer.fractionDone()))
                                  : tr("Measuring…");
    QString notice = measurer.failure();
    if (measurer.isStale())
        notice = measuring;
    else if (measured != nullptr && measured->pendingCount > 0)
        notice = (measured->estimated.empty() ? QString() : tr("≈ is an estimate from a coarser level.") + u' ') +
                 (measurer.isGoingOn() ? measuring : tr("Measuring was cancelled."));
    else if (measured != nullptr && !measured->measurement.failures.empty())
        notice =
            failureText(measured->measurement.failures.front().region, measured->measurement.failures.front().error);
    else if (measured != nullptr && measured->measurement.result.regions.empty())
        notice = tr("No region belongs to this frame.");
    else if (!series.empty() && std::ranges::all_of(series, isEmpty))
        notice = tr("There are no pixels to measure.");
    else if (!series.empty() && std::ranges::all_of(series, isOutside))
        notice = tr("All values are outside the range.");
    m_chart->plot().setNotice(notice);
}

void HistogramPanel::showPick() {
    std::optional<ValueRange> range = m_highlighter.range();
    if (range && m_chart->plot().histogram().integerSamples)
        range->high += 1; // A whole value's bar reaches to the next.
    m_chart->plot().setSelection(range);
}

void HistogramPanel::showContrast() {
    m_chart->setContrast(m_work.scene.showsMeasuredValues() ? m_work.scene.picture().contrast() : std::nullopt);
}

void HistogramPanel::markPixel(std::optional<QPoint> pixel) {
    m_chart->plot().setMarkedValues(pixel ? m_work.scene.measuredAt(pixel->x(), pixel->y()) : std::vector<double>());
}

} // namespace pixtally
