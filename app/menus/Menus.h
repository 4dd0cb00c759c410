#pragma once

#include "app/window/Parts.h"

namespace pixtally {

// Fills the menu bar. Each menu has a source file of its own.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Menus)

public:
    static void addAll(Parts& parts);

private:
    static void addFileMenu(Parts& parts, QMenu* menu);
    static void addRecentFiles(Parts& parts, QMenu* menu);
    static void addImports(Parts& parts, QMenu* menu);
    static void addExports(Parts& parts, QMenu* menu);
    static void addEditMenu(Parts& parts, QMenu* menu);
    static void addToolMenu(Parts& parts, QMenu* menu);
    static void addRegionMenu(Parts& parts, QMenu* menu);
    static void addChartMenu(Parts& parts, QMenu* menu);
    static void addMeasureMenu(Parts& parts, QMenu* menu);
    static void addStackCommands(Parts& parts, QMenu* menu);
    static void addBatchCommands(Parts& parts, QMenu* menu);
    static void addDevices(Parts& parts, QMenu* menu);
    static void addViewMenu(Parts& parts, QMenu* menu);
    static void addAppearance(Parts& parts, QMenu* menu);
    static void addHelpMenu(Parts& parts, QMenu* menu);

    // Adds an action that asks for a file to write, named after the image and the tag, and hands the path on.
    static QAction* onTarget(Parts& parts, Actions::Builder action, const QString& title, const QString& tag,
                             const QStringList& endings, const std::function<void(const QString&)>& write);
    // Adds an action that switches one of the view's flags.
    static QAction* onToggle(Parts& parts, Actions::Builder action, const std::function<bool&(ViewValues&)>& flag);
};

} // namespace pixtally
