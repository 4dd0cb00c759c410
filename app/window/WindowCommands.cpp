#include "app/window/WindowCommands.h"

#include "app/widgets/Theme.h"
#include "app/window/HelpDialogs.h"
#include "app/workspace/Preferences.h"

#include <QMainWindow>
#include <QMenuBar>

namespace pixtally {

void WindowCommands::addTo(Shell& shell, ActivityView& activity, const DeviceChoice& devices) {
    Actions& actions = shell.actions();
    actions.add("quit", tr("&Quit"), tr("Close the window")).key(Qt::CTRL | Qt::Key_Q).run([&] {
        shell.window().close();
    });
    actions.add("cancel", tr("&Cancel the running task"), tr("Cancel what the status bar shows in progress"))
        .key(Qt::SHIFT | Qt::Key_Escape)
        .run([&] { activity.cancelShown(); });
    actions.add("shortcuts", tr("&Keyboard and mouse"), tr("List the shortcuts")).key(Qt::Key_F1).run([&] {
        HelpDialogs::showShortcuts(&shell.window(), *shell.window().menuBar());
    });
    actions.add("about", tr("&About Pixtally"), tr("Version and device details for a bug report")).run([&] {
        HelpDialogs::showAbout(&shell.window(), devices);
    });
}

void WindowCommands::addAppearance(Shell& shell, const std::function<void()>& languageChosen) {
    const auto addChoices = [&shell](QMenu* choices, const preferences::Key<QString>& key, const QString& tip,
                                     const QList<std::pair<QString, QString>>& entries,
                                     const std::function<void()>& apply) {
        for (const auto& entry : entries) {
            shell.actions()
                .add(choices, QStringLiteral("%1:%2").arg(QLatin1String(key.name), entry.first), entry.second, tip)
                .checkedIf([&key, value = entry.first] { return key.get() == value; })
                .run([&key, apply, value = entry.first] {
                    key.set(value);
                    apply();
                });
        }
    };
    addChoices(shell.actions().addMenu("themeMenu", tr("&Theme")), preferences::theme, tr("The window's colours"),
               {{"", tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               [] { applyTheme(preferences::theme.get()); });
    addChoices(
        shell.actions().addMenu("languageMenu", tr("&Language")), preferences::language, tr("The window's language"),
        {{"", tr("As the system")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}}, languageChosen);
}

} // namespace pixtally
