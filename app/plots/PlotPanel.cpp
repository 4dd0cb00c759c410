#include "app/plots/PlotPanel.h"

#include "app/plots/PlotChoices.h"
#include "app/plots/PlotControls.h"
#include "app/processing/ProcessingNote.h"
#include "app/text/NumberText.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextDocument>

namespace pixtally {

PlotPanel::PlotPanel(Workspace& work, Plotter& plotter, ProfileGuide& guide, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_work(work), m_plotter(plotter), m_chart(new CurveView), m_residuals(new CurveView),
      m_fits(new QPlainTextEdit), m_highest(new QPushButton), m_innerPeak(new QPushButton) {
    m_chart->setObjectName("plotChart");
    m_chart->setAccessibleName(tr("Plot"));
    m_residuals->setObjectName("plotResiduals");
    m_residuals->setAccessibleName(tr("Residuals"));
    m_residuals->setFixedHeight(6 * fontMetrics().height());
    m_fits->setObjectName("plotFits");
    m_fits->setAccessibleName(tr("Fitted parameters"));
    m_fits->setReadOnly(true);
    m_fits->setTabChangesFocus(true);
    m_fits->setFrameShape(QFrame::NoFrame);
    m_fits->setFixedHeight(2 * fontMetrics().lineSpacing() + 12);
    m_fits->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_residuals->plot().setAxisTitles({}, QStringLiteral("Δy"));
    m_highest->setObjectName("plotHighest");
    m_highest->setToolTip(tr("Go to the frame where the first line is highest"));
    m_innerPeak->setToolTip(tr("Go to the first line's highest peak between the ends of the stack"));

    auto* controls = new PlotControls(work, plotter, actions);
    setFocusProxy(controls);
    auto* peaks = new QHBoxLayout;
    for (QPushButton* button : {m_highest, m_innerPeak}) {
        button->setText(tr("Frame"));
        connect(button, &QPushButton::clicked, this,
                [this, button] { m_work.loader.showFrame(button->property("frame").toInt()); });
        peaks->addWidget(button);
    }
    peaks->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(3);
    column->addWidget(controls);
    column->addWidget(new ProcessingNote(work, actions, this));
    column->addWidget(m_chart, 1);
    column->addWidget(m_residuals);
    column->addWidget(m_fits);
    column->addLayout(peaks);

    connect(&plotter, &Plotter::updated, this, &PlotPanel::showPlot);
    connect(&plotter, &Plotter::changed, this, &PlotPanel::showState);
    connect(m_chart, &CurveView::painted, &plotter.profileMeasurer(), [this] {
        if (!m_plotter.isBehind())
            m_plotter.profileMeasurer().chartPainted();
    });
    for (CurveView* each : {m_chart, m_residuals}) {
        connect(each, &CurveView::pointedAt, &guide, &ProfileGuide::pointAt);
        connect(each, &CurveView::picked, this, &PlotPanel::goToFrameAt);
    }
    showPlot();
}

const PlotSeries* PlotPanel::frameSeries() const {
    const std::shared_ptr<const Plotted>& plotted = m_plotter.plotted();
    const bool isOfStack =
        plotted && !plotted->points.series().empty() && isOfFrames(*plotted->points.settings().source);
    return isOfStack ? &plotted->points.series().front() : nullptr;
}

void PlotPanel::showPlot() {
    const std::shared_ptr<const Plotted>& plotted = m_plotter.plotted();
    const CurveCharts charts = plotted ? plotted->charts : CurveCharts();
    m_chart->plot().setData(charts.curves);
    if (charts.residuals || m_residuals->isVisible())
        m_residuals->plot().setData(
            charts.residuals.value_or(XyData{.x = charts.curves.x, .labelDigits = charts.curves.labelDigits}));
    if (plotted && plotted->lacksFit) { // The rows for it stay, so that the chart keeps its size.
        m_fits->setPlainText(QStringLiteral("…"));
    } else {
        m_residuals->setVisible(charts.residuals.has_value());
        showFits();
    }
    offerPeaks();
    showState();
}

void PlotPanel::showState() {
    if (!m_work.document.image() || !m_plotter.isActive())
        return;
    const QString state = m_plotter.stateText();
    m_chart->plot().setNotice(state);
    m_fits->setEnabled(state.isEmpty());
    if (const PlotSeries* series = frameSeries()) {
        const auto shown = std::ranges::find(series->frames, m_work.document.image()->frameIndex);
        m_chart->plot().setGuideX(
            shown != series->frames.end() ? std::optional(series->x[shown - series->frames.begin()]) : std::nullopt);
    }
}

void PlotPanel::showFits() {
    constexpr qsizetype mostLines = 200;
    QStringList lines;
    for (const PlotSeries& series :
         m_plotter.plotted() ? std::span(m_plotter.plotted()->points.series()) : std::span<const PlotSeries>()) {
        const PlotPoints& points = m_plotter.plotted()->points;
        if (series.fit && lines.size() < mostLines)
            lines.append((points.series().size() > 1 ? seriesLabel(points, series) + ":  " : QString()) +
                         fitText(points, *series.fit));
    }
    m_fits->setVisible(!lines.isEmpty());
    m_fits->setLineWrapMode(lines.size() > 1 ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    m_fits->setToolTip(Qt::convertFromPlainText(lines.mid(0, 20).join(u'\n')));
    if (const QString text = lines.join(u'\n'); text != m_fits->toPlainText())
        m_fits->setPlainText(text);
}

void PlotPanel::offerPeaks() {
    const PlotSeries* series = frameSeries();
    const std::vector<double> values = series != nullptr && !series->fit ? series->y : std::vector<double>();
    const auto offer = [&](QPushButton* button, const QString& text, std::optional<int> point) {
        button->setVisible(point.has_value());
        button->setText(text.arg(point ? numberText(series->x[*point]) : QString()));
        button->setProperty("frame", point ? series->frames[*point] : 0);
    };
    // The first and last frames often hold artefacts that outdo the true focus.
    const std::optional<int> highest = highestPoint(values, false);
    const bool isAtAnEnd = highest == 0 || highest == std::ssize(values) - 1;
    offer(m_highest, tr("Highest: at %1"), highest);
    offer(m_innerPeak, tr("Peak: at %1"), isAtAnEnd ? highestPoint(values, true) : std::nullopt);
}

void PlotPanel::goToFrameAt(double x) {
    for (const PlotSeries& series :
         frameSeries() != nullptr ? std::span(m_plotter.plotted()->points.series()) : std::span<const PlotSeries>()) {
        if (const auto point = std::ranges::find(series.x, x); point != series.x.end()) {
            m_work.loader.showFrame(series.frames[point - series.x.begin()]);
            return;
        }
    }
}

} // namespace pixtally
