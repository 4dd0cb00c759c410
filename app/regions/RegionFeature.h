#pragma once

#include "app/regions/RegionJobs.h"
#include "app/regions/RegionPanel.h"
#include "app/shell/Shell.h"
#include "app/tools/ToolBox.h"

namespace pixtally {

// The Regions panel and menu, and the commands that fill, import and export regions.
class RegionFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::RegionFeature)

public:
    RegionFeature(Shell& shell, RegionJobs& jobs, ToolBox& tools);

private:
    static void addMakingCommands(Shell& shell, QMenu* menu, ToolBox& tools);
    void addPropertyCommands(Shell& shell, QMenu* menu);
    static void addCombiningCommands(Shell& shell, QMenu* menu, RegionJobs& jobs);
    static void addSteppingCommands(Shell& shell, QMenu* menu);
    static void addFillingCommands(Shell& shell);

    RegionPanel* m_panel = nullptr;
};

} // namespace pixtally
