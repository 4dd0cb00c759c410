#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

class ChannelPanel;

// The Channels panel, the commands that define channels, and those for their display.
class ChannelFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ChannelFeature)

public:
    explicit ChannelFeature(Shell& shell);

private:
    static void addDisplayCommands(Shell& shell);
    static void addPresets(Shell& shell);
    bool isFormulaCurrent(const Document& document) const;
    void editCurrent(Shell& shell) const;
    void removeCurrent(Workspace& work) const;

    ChannelPanel* m_panel;
};

} // namespace pixtally
