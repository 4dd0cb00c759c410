#include "app/histogram/ChartStack.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace pixtally {

ChartStack::ChartStack(QWidget* parent) : QScrollArea(parent), m_column(new QVBoxLayout) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_column->setContentsMargins({});
    m_column->setSpacing(1);
    auto* content = new QWidget;
    content->setLayout(m_column);
    setWidget(content);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ChartStack::updateVisibleCharts);
    setHistograms({HistogramData()}, {});
}

void ChartStack::setHistograms(std::vector<HistogramData> histograms, HistogramStyle style) {
    m_histograms = std::move(histograms);
    m_style = style;
    for (; m_charts.size() > m_histograms.size(); m_charts.pop_back()) {
        m_charts.back()->hide();
        m_charts.back()->deleteLater();
    }
    while (m_charts.size() < m_histograms.size()) {
        HistogramView* chart = m_charts.emplace_back(new HistogramView);
        chart->setMinimumHeight(7 * fontMetrics().height());
        m_column->addWidget(chart, 1);
        emit chartAdded(chart);
    }
    updateVisibleCharts();
}

const HistogramData& ChartStack::histogramOf(const HistogramView* chart) const {
    return m_histograms[(std::ranges::find(m_charts, chart) - m_charts.begin()) % std::ssize(m_charts)];
}

HistogramView& ChartStack::chartOf(const std::string& channel) const {
    return *m_charts[(std::ranges::find(m_histograms, channel, &HistogramData::channel) - m_histograms.begin()) %
                     std::ssize(m_charts)];
}

// ensureWidgetVisible() looks for a text cursor in the chart, and stops short.
void ChartStack::scrollTo(const HistogramView& chart) {
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::min(std::max(bar.value(), chart.y() + chart.height() - viewport()->height()), chart.y()));
}

void ChartStack::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    updateVisibleCharts();
}

void ChartStack::updateVisibleCharts() {
    // Charts that are new have no place yet, but those that scroll all have their least height.
    const int height = m_charts.front()->minimumHeight() + m_column->spacing();
    const int top = verticalScrollBar()->value();
    for (int i = top / height; i < std::ssize(m_charts) && i * height <= top + viewport()->height(); ++i)
        m_charts[i]->plot().setHistogram(m_histograms[i], m_style);
}

} // namespace pixtally
