#include "app/window/Docks.h"

#include "app/workspace/Preferences.h"

#include <QDataStream>
#include <QDockWidget>
#include <QIODevice>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace pixtally {

namespace {

// Each is a tab beside the one before it, and shows only while there are objects.
constexpr std::array<std::pair<const char*, const char*>, 3> objectDocks{
    {{"regions", "objectSteps"}, {"histogram", "gate"}, {"statistics", "objects"}}};

} // namespace

Docks::Docks(Shell& shell, QToolBar* toolBar)
    : m_shell(shell), m_toolBar(toolBar), m_menu(shell.actions().addMenu("panelMenu", tr("Pan&els"))) {
    QMainWindow& window = shell.window();
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>())
        m_menu->addAction(dock->toggleViewAction());
    m_menu->addAction(toolBar->toggleViewAction());
    m_menu->setEnabled(false);
    shell.actions()
        .add("resetLayout", tr("Reset la&yout"), tr("Put the panels back where they were at first"))
        .enabledIf(shell.hasImage())
        .run([this] {
            reset();
            m_fitting.start();
        });
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
}

// The Files panel needs more width than the image has, and the left panels can spare the height.
void Docks::shareCorners() {
    m_shell.window().setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_shell.window().setCorner(Qt::BottomLeftCorner, Qt::BottomDockWidgetArea);
}

void Docks::reset() {
    QMainWindow& window = m_shell.window();
    const auto dock = [this](const char* name) { return m_shell.dock(name); };
    const auto place = [&](Qt::DockWidgetArea area, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            window.removeDockWidget(dock(name));
            dock(name)->setFloating(false);
            window.addDockWidget(area, dock(name));
        }
    };
    shareCorners();
    place(Qt::LeftDockWidgetArea, {"regions", "image", "channels", "processing", "objectSteps"});
    place(Qt::RightDockWidgetArea, {"histogram", "pair", "plot", "gate", "statistics", "objects"});
    place(Qt::BottomDockWidgetArea, {"batch"});
    window.tabifyDockWidget(dock("image"), dock("channels"));
    window.tabifyDockWidget(dock("channels"), dock("processing"));
    window.tabifyDockWidget(dock("histogram"), dock("pair"));
    window.tabifyDockWidget(dock("pair"), dock("plot"));
    for (const auto& [neighbour, name] : objectDocks)
        window.tabifyDockWidget(dock(neighbour), dock(name));
    // Only now, as one above the other they would make the window grow.
    for (const char* name : {"regions", "image", "channels", "processing", "histogram", "pair", "plot", "statistics"})
        dock(name)->show();
    dock("objects")->setVisible(m_shell.work().document.settings().objects.search.has_value());
    dock("regions")->raise();
    dock("image")->raise();
    dock("histogram")->raise();
    m_toolBar->show();
    window.resizeDocks({dock("regions"), dock("histogram")}, {250, std::clamp(window.width() * 2 / 5, 420, 680)},
                       Qt::Horizontal);
    const int height = window.height() - 100; // About what the bars leave.
    window.resizeDocks({dock("regions"), dock("image"), dock("histogram"), dock("statistics")},
                       {height - 400, 400, height * 7 / 10, height * 3 / 10}, Qt::Vertical);
}

void Docks::restore(bool hasBatchRows) {
    if (std::exchange(m_shown, true))
        return;
    m_menu->setEnabled(true);
    reset();
    const QByteArray layout = preferences::layout.get();
    // A layout that does not know a panel would leave it wherever there is room.
    const auto addBeside = [&](const char* neighbour, const char* name) {
        QByteArray stored;
        QDataStream stream(&stored, QIODevice::WriteOnly);
        stream << m_shell.dock(name)->objectName();
        if (layout.contains(stored))
            return;
        m_shell.window().tabifyDockWidget(m_shell.dock(neighbour), m_shell.dock(name));
        m_shell.dock(neighbour)->raise();
    };
    if (m_shell.window().restoreState(layout)) {
        shareCorners();
        addBeside("image", "channels");
        addBeside("histogram", "pair");
        addBeside("histogram", "plot");
        for (const auto& [neighbour, name] : objectDocks)
            addBeside(neighbour, name);
    }
    if (!hasBatchRows)
        m_shell.dock("batch")->hide();
    m_fitting.start();
}

void Docks::remember() const {
    preferences::geometry.set(m_shell.window().saveGeometry());
    if (m_shown)
        preferences::layout.set(m_fitting.layout());
}

} // namespace pixtally
