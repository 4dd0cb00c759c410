#pragma once

#include "app/chart/CurveView.h"
#include "app/plots/ProfileGuide.h"
#include "app/shell/Actions.h"

class QPlainTextEdit;
class QPushButton;

namespace pixtally {

// The plot with its residuals and its fits, linked to the image and the frames.
class PlotPanel : public QWidget {
    Q_OBJECT

public:
    PlotPanel(Workspace& work, Plotter& plotter, ProfileGuide& guide, const Actions& actions,
              QWidget* parent = nullptr);

private:
    void showPlot();
    void showState();
    void showFits();
    void offerPeaks();
    void goToFrameAt(double x);
    // Null unless the plot is of the open stack's frames.
    const PlotSeries* frameSeries() const;

    Workspace& m_work;
    Plotter& m_plotter;
    CurveView* m_chart;
    CurveView* m_residuals;
    QPlainTextEdit* m_fits;
    QPushButton* m_highest;
    QPushButton* m_innerPeak;
};

} // namespace pixtally
