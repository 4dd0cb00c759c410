#pragma once

#include "app/chart/HistogramView.h"
#include "app/histogram/BinControls.h"
#include "app/histogram/PickBar.h"
#include "app/workspace/Workspace.h"

namespace pixtally {

// The live chart with its controls, linked to the image both ways.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel(Workspace& work, Highlighter& highlighter, const Actions& actions, QWidget* parent = nullptr);

    HistogramView& chart() const { return *m_chart; }
    void focusBins() { m_bins->setFocus(Qt::ShortcutFocusReason); }
    void focusPick() { m_pick->setFocus(Qt::ShortcutFocusReason); }
    void markPixel(std::optional<QPoint> pixel);

private:
    void showHistogram();
    void showNotice();
    void showPick();
    void showContrast();

    Workspace& m_work;
    Highlighter& m_highlighter;
    BinControls* m_bins;
    HistogramView* m_chart;
    PickBar* m_pick;
};

} // namespace pixtally
