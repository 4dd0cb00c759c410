#include "app/menus/Menus.h"
#include "app/window/HelpDialogs.h"

#include <QMainWindow>
#include <QMenuBar>

namespace pixtally {

void Menus::addHelpMenu(Parts& parts, QMenu* menu) {
    parts.actions.add(menu, "shortcuts", tr("&Keyboard and mouse"), tr("List the shortcuts")).key(Qt::Key_F1).run([&] {
        HelpDialogs::showShortcuts(parts.window, *parts.window->menuBar());
    });
    parts.actions.add(menu, "about", tr("&About Pixtally"), tr("Version and device details for a bug report")).run([&] {
        HelpDialogs::showAbout(parts.window, parts.work.devices);
    });
}

} // namespace pixtally
