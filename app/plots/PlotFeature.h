#pragma once

#include "app/files/FileFeature.h"
#include "app/plots/PlotPresets.h"
#include "app/plots/ProfileGuide.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Plot panel and its menu.
class PlotFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::PlotFeature)

public:
    PlotFeature(Shell& shell, Plotter& plotter, ProfileGuide& guide, ToolBox& tools, FileFeature& files);

private:
    void addChoices(QMenu* menu, ToolBox& tools);
    void addPresets(QMenu* menu, ToolBox& tools);
    void addExports(QMenu* menu, FileFeature& files);
    void setScale();
    // As a table or as a chart, by the path's ending. Without one, its points go to the clipboard.
    void exportPlot(const QString& path, const ChartPage& page);

    Shell& m_shell;
    Plotter& m_plotter;
    PlotPresets m_presets{m_shell.work()};
    Actions::Condition m_hasTable = [this] { return m_shell.work().document.image() && m_plotter.hasTable(); };
};

} // namespace pixtally
