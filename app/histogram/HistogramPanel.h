#pragma once

#include "app/histogram/BinControls.h"
#include "app/histogram/ChartStack.h"
#include "app/histogram/PickBar.h"
#include "app/workspace/Workspace.h"

namespace pixtally {

// The live chart with its controls, linked to the image both ways.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel(Workspace& work, Highlighter& highlighter, const Actions& actions, QWidget* parent = nullptr);

    // That of the current channel.
    HistogramView& chart() const { return m_charts->chartOf(m_highlighter.channel()); }
    // Makes what the chart is zoomed to its range.
    void binZoomedValues();
    void focusBins() { m_bins->setFocus(Qt::ShortcutFocusReason); }
    void focusPick() { m_pick->setFocus(Qt::ShortcutFocusReason); }
    void markPixel(std::optional<QPoint> pixel);

private:
    void connectChart(HistogramView* chart);
    void goToChannel(const std::string& name);
    void offerFinerBins();
    void showHistogram();
    void showNotice();
    void showPick();
    void showContrast();

    Workspace& m_work;
    Highlighter& m_highlighter;
    BinControls* m_bins;
    ChartStack* m_charts;
    QWidget* m_finerBins;
    PickBar* m_pick;
};

} // namespace pixtally
