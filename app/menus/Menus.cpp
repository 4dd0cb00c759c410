#include "app/menus/Menus.h"

#include "app/window/FileDialogs.h"

#include <QMainWindow>
#include <QMenuBar>

namespace pixtally {

void Menus::addAll(Parts& parts) {
    QMenuBar* bar = parts.window->menuBar();
    addFileMenu(parts, bar->addMenu(tr("&File")));
    addEditMenu(parts, bar->addMenu(tr("&Edit")));
    addViewMenu(parts, bar->addMenu(tr("&View")));
    addToolMenu(parts, bar->addMenu(tr("&Tools")));
    parts.regionMenu = bar->addMenu(tr("&Regions"));
    addRegionMenu(parts, parts.regionMenu);
    addChartMenu(parts, bar->addMenu(tr("&Chart")));
    addMeasureMenu(parts, bar->addMenu(tr("&Measure")));
    addHelpMenu(parts, bar->addMenu(tr("&Help")));
}

QAction* Menus::onTarget(Parts& parts, Actions::Builder action, const QString& title, const QString& tag,
                         const QStringList& endings, const std::function<void(const QString&)>& write) {
    return action.run([&parts, title, tag, endings, write] {
        const QString path = FileDialogs(parts.window).target(title, suggestedName(parts.work.document, tag), endings);
        if (!path.isEmpty())
            write(path);
    });
}

QAction* Menus::onToggle(Parts& parts, Actions::Builder action, const std::function<bool&(ViewValues&)>& flag) {
    ViewOptions& view = parts.work.view;
    action.checkedIf([&view, flag] {
        ViewValues values = view.values();
        return flag(values);
    });
    return action.run([&view, flag] { view.change([&](ViewValues& values) { flag(values) = !flag(values); }); });
}

} // namespace pixtally
