#pragma once

#include "app/shell/Shell.h"
#include "app/stack/FrameBar.h"
#include "app/stack/ProfilePanel.h"

namespace pixtally {

// The frame sliders, the Stack profile panel, and the commands for stacks.
class StackFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::StackFeature)

public:
    StackFeature(Shell& shell, SeriesRun& run);

    // The window takes it into its layout.
    FrameBar& frameBar() const { return *m_frameBar; }

private:
    void exportProfile(Exporter& exporter, SeriesRun& run, const QString& path, const ChartPage& page);

    FrameBar* m_frameBar = nullptr;
    ProfilePanel* m_panel = nullptr;
};

} // namespace pixtally
