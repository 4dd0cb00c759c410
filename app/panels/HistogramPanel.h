#pragma once

#include "app/chart/HistogramView.h"
#include "app/panels/BinControls.h"
#include "app/panels/PickBar.h"
#include "app/window/Workspace.h"

namespace pixtally {

// The live chart with its controls, linked to the image both ways.
class HistogramPanel : public QWidget {
    Q_OBJECT

public:
    HistogramPanel(Workspace& work, const Actions& actions, QMenu* channelMenu, QWidget* parent = nullptr);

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
    BinControls* m_bins;
    HistogramView* m_chart;
    PickBar* m_pick;
};

} // namespace pixtally
