#pragma once

#include "app/chart/ChartFile.h"
#include "app/histogram/HistogramPanel.h"
#include "app/histogram/HistogramPins.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Histogram panel, the Chart menu, and the histogram's exports.
class HistogramFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::HistogramFeature)

public:
    HistogramFeature(Shell& shell, Highlighter& highlighter, HistogramPins& pins);

    HistogramPanel& panel() const { return *m_panel; }
    // As a table or as a chart, by the path's ending.
    static void exportHistogram(Workspace& work, const QString& path, const ChartPage& page);

private:
    void addChartCommands(Shell& shell, QMenu* menu);
    void addPickCommands(Shell& shell, QMenu* menu, Highlighter& highlighter);
    static void addPinCommands(Shell& shell, QMenu* menu, HistogramPins& pins);
    static void addExports(Shell& shell);

    HistogramPanel* m_panel = nullptr;
};

} // namespace pixtally
