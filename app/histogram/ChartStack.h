#pragma once

#include "app/chart/HistogramView.h"

#include <QScrollArea>

class QVBoxLayout;

namespace pixtally {

// One histogram chart, or a small one for each channel, one above the other. Only those in view are kept up to date.
class ChartStack : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartStack(QWidget* parent = nullptr);

    // There is at least one.
    void setHistograms(std::vector<HistogramData> histograms, HistogramStyle style);
    const std::vector<HistogramView*>& charts() const { return m_charts; }
    const HistogramData& histogramOf(const HistogramView* chart) const;
    // The first, unless the channel has its own.
    HistogramView& chartOf(const std::string& channel) const;
    void scrollTo(const HistogramView& chart);

    QSize sizeHint() const override { return m_charts.front()->sizeHint(); }
    QSize minimumSizeHint() const override { return m_charts.front()->minimumSizeHint(); }

signals:
    void chartAdded(pixtally::HistogramView* chart);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateVisibleCharts();

    QVBoxLayout* m_column;
    std::vector<HistogramView*> m_charts;
    std::vector<HistogramData> m_histograms;
    HistogramStyle m_style;
};

} // namespace pixtally
