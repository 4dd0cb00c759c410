#pragma once

#include "app/processing/ProcessingPanel.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The Processing panel, and the commands for filters.
class ProcessingFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ProcessingFeature)

public:
    explicit ProcessingFeature(Shell& shell);

private:
    void addFilterCommands(Shell& shell);
    static void exportFiltered(Workspace& work, const QString& path, bool forImageJ);

    ProcessingPanel* m_panel = nullptr;
};

} // namespace pixtally
