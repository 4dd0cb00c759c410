#pragma once

#include "app/objects/ObjectPanel.h"
#include "app/shell/Shell.h"
#include "app/tools/ToolBox.h"

namespace pixtally {

// The Objects menu and the three panels for objects, which come and go with them.
class ObjectFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ObjectFeature)

public:
    ObjectFeature(Shell& shell, ObjectFinder& finder, ObjectMarker& marker, ToolBox& tools);

    // For when the docks have been put in their places.
    void showPanelsIfWanted();

private:
    void addFinding(QMenu* menu);
    void addCorrections(QMenu* menu);
    void addGating(QMenu* menu);
    void addExports(QMenu* menu);
    ReportKind shownKind() const { return m_panel->showsSummary() ? ReportKind::ObjectSummary : ReportKind::Objects; }

    Shell& m_shell;
    ObjectFinder& m_finder;
    ObjectMarker& m_marker;
    Actions::Condition m_isOn = [this] { return m_finder.isOn(); };
    ObjectPanel* m_panel = nullptr;
};

} // namespace pixtally
