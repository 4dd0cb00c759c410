#include "app/window/MenuBar.h"

#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace pixtally {

void MenuBar::fill(Shell& shell) {
    Actions& actions = shell.actions();
    QMenuBar* bar = shell.window().menuBar();
    // An id is that of an action or of a submenu. Separators come between the groups.
    const auto addShared = [&](const char* name, const QString& title, const QList<QStringList>& groups) {
        QMenu* menu = actions.addMenu(name, title);
        for (const QStringList& group : groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const QString& id : group)
                menu->addAction(actions.menu(id) != nullptr ? actions.menu(id)->menuAction() : actions[id]);
        }
        bar->addMenu(menu);
    };
    addShared("fileMenu", tr("&File"),
              {{"open", "openFolder", "openStack", "openDump", "recentMenu", "sampleMenu", "reload", "nextFile",
                "previousFile"},
               {"save", "saveAs"},
               {"importMask", "importRois", "importLabels"},
               {"exportPicture"},
               {"exportHistogram", "exportStatistics", "exportMask", "exportLabels", "exportRegions", "exportFiltered",
                "exportForImageJ"},
               {"quit"}});
    addShared("editMenu", tr("&Edit"),
              {{"undo", "redo"},
               {"copy", "copyHistogram", "copyCommand", "copyView", "paste"},
               {"selectAll", "invert", "clear"}});
    addShared("viewMenu", tr("&View"),
              {{"zoomIn", "zoomOut", "fit", "actualSize"},
               {"nextFrame", "previousFrame"},
               {"showRegions", "tintRegions", "showScaleBar", "showWarnings", "showFiltered", "automaticContrast",
                "colorMapMenu"},
               {"panelMenu", "resetLayout", "themeMenu", "languageMenu"}});
    for (const char* id : {"toolMenu", "regionMenu", "chartMenu", "plotMenu", "objectMenu"})
        bar->addMenu(actions.menu(id));
    addShared("measureMenu", tr("&Measure"),
              {{"channels", "addChannelMenu", "editChannel", "removeChannel"},
               {"threshold", "filterMenu", "processing", "resetProcessing"},
               {"columnMenu", "pairMenu"},
               {"pool"},
               {"imagesMenu", "measureFolder", "measureFiles", "watchFolder", "measureAgain", "stopBatch", "copyBatch",
                "exportBatch"},
               {"deviceMenu", "cancel"}});
    addShared("helpMenu", tr("&Help"), {{"shortcuts", "about"}});
}

QToolBar* MenuBar::addToolBar(Shell& shell, QWidget* toolOptions) {
    QToolBar* bar = shell.window().addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->layout()->setSpacing(2);
    bar->hide();
    bar->toggleViewAction()->setToolTip(tr("Show or hide this panel"));

    const auto addGroup = [&](std::initializer_list<const char*> ids) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const char* id : ids)
            bar->addAction(shell.actions()[id]);
    };
    addGroup({"open", "save", "previousFile", "nextFile"});
    addGroup({"undo", "redo"});
    addGroup(
        {"select", "brush", "eraser", "rectangle", "ellipse", "annulus", "polygon", "lasso", "wand", "line", "pan"});
    bar->addWidget(toolOptions);
    addGroup({"zoomOut", "zoomIn", "fit", "actualSize"});
    addGroup({"showRegions", "showWarnings"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    for (const char* id : {"measureFolder", "copy", "exportHistogram"})
        bar->addAction(shell.actions()[id]);
    static_cast<QToolButton*>(bar->widgetForAction(shell.actions()["exportHistogram"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

} // namespace pixtally
