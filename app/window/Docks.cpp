#include "app/window/Docks.h"

#include "app/files/Preferences.h"
#include "app/panels/BatchPanel.h"
#include "app/panels/HistogramPanel.h"
#include "app/panels/ImagePanel.h"
#include "app/panels/ProcessingPanel.h"
#include "app/panels/ProfilePanel.h"
#include "app/panels/RegionPanel.h"
#include "app/panels/StatisticsPanel.h"
#include "app/panels/ToolOptions.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace pixtally {

void reveal(QWidget* panel) {
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

Docks::Docks(Parts& parts)
    : m_parts(parts),
      m_regions(add("regions", tr("Regions"),
                    parts.regions = new RegionPanel(parts.work.document, parts.actions, parts.regionMenu))),
      m_processing(add("processing", tr("Processing"),
                       parts.processing = new ProcessingPanel(parts.work.document, parts.actions))),
      m_image(add("image", tr("Image"), new ImagePanel(parts.work.document, parts.work.view, parts.work.scene))),
      m_histogram(add("histogram", tr("Histogram"),
                      parts.histogram = new HistogramPanel(parts.work, parts.actions, parts.channelMenu))),
      m_statistics(add("statistics", tr("Statistics"), new StatisticsPanel(parts.work.document, parts.work.measurer))),
      m_profile(add("profile", tr("Stack profile"), parts.profile = new ProfilePanel(parts.work, parts.actions))),
      m_batch(add("batch", tr("Batch"), parts.batch = new BatchPanel(parts.work, parts.actions))) {
    addToolBar();
    parts.panelMenu->setToolTipsVisible(true);
    parts.panelMenu->setEnabled(false);
    parts.window->setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    parts.window->setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    parts.window->setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    parts.window->setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
}

QDockWidget* Docks::add(const char* name, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, m_parts.window);
    dock->setObjectName(QLatin1String(name) + QStringLiteral("Dock"));
    dock->setWidget(panel);
    dock->hide();
    dock->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
    m_parts.panelMenu->addAction(dock->toggleViewAction());
    return dock;
}

void Docks::addToolBar() {
    m_toolBar = m_parts.window->addToolBar(tr("Toolbar"));
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->layout()->setSpacing(2);
    m_toolBar->hide();
    m_toolBar->toggleViewAction()->setToolTip(tr("Show or hide this panel"));
    m_parts.panelMenu->addAction(m_toolBar->toggleViewAction());
    const auto addGroup = [this](std::initializer_list<const char*> ids) {
        if (!m_toolBar->actions().isEmpty())
            m_toolBar->addSeparator();
        for (const char* id : ids)
            m_toolBar->addAction(m_parts.actions[id]);
    };
    addGroup({"open", "save", "previousFile", "nextFile"});
    addGroup({"undo", "redo"});
    addGroup({"select", "brush", "eraser", "rectangle", "ellipse", "polygon", "lasso", "wand", "pan"});
    m_toolBar->addWidget(new ToolOptions(m_parts.work.view, m_parts.work.tools, m_parts.work.scene));
    addGroup({"zoomOut", "zoomIn", "fit", "actualSize"});
    addGroup({"showRegions", "showWarnings"});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(gap);
    for (const char* id : {"measureFolder", "copy", "exportHistogram"})
        m_toolBar->addAction(m_parts.actions[id]);
    static_cast<QToolButton*>(m_toolBar->widgetForAction(m_parts.actions["exportHistogram"]))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Docks::reset() {
    QMainWindow& window = *m_parts.window;
    const auto place = [&](Qt::DockWidgetArea area, std::initializer_list<QDockWidget*> docks) {
        for (QDockWidget* dock : docks) {
            window.removeDockWidget(dock);
            dock->setFloating(false);
            window.addDockWidget(area, dock);
            dock->setVisible(area != Qt::BottomDockWidgetArea);
        }
    };
    place(Qt::LeftDockWidgetArea, {m_regions, m_image, m_processing});
    place(Qt::RightDockWidgetArea, {m_histogram, m_statistics});
    place(Qt::BottomDockWidgetArea, {m_profile, m_batch});
    window.tabifyDockWidget(m_image, m_processing);
    window.tabifyDockWidget(m_profile, m_batch);
    m_image->raise();
    m_toolBar->show();
    window.resizeDocks({m_regions, m_histogram}, {230, std::clamp(window.width() * 2 / 5, 420, 680)}, Qt::Horizontal);
    const int height = window.height() - 100; // About what the bars leave.
    window.resizeDocks({m_regions, m_image, m_histogram, m_statistics},
                       {height - 300, 300, height * 7 / 10, height * 3 / 10}, Qt::Vertical);
}

void Docks::restore() {
    if (std::exchange(m_shown, true))
        return;
    m_parts.panelMenu->setEnabled(true);
    reset();
    m_parts.window->restoreState(preferences::layout.get());
    // These two show results, and there are none yet.
    m_profile->hide();
    m_batch->setVisible(m_batch->isVisibleTo(m_parts.window) && !m_parts.work.batchRun.measurements().empty());
}

void Docks::remember() const {
    preferences::geometry.set(m_parts.window->saveGeometry());
    if (m_shown)
        preferences::layout.set(m_parts.window->saveState());
}

} // namespace pixtally
