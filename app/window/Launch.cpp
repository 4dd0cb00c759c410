#include "app/window/Launch.h"

#include "app/text/Language.h"
#include "app/widgets/Icons.h"
#include "app/widgets/Theme.h"
#include "app/workspace/Preferences.h"
#include "core/io/decode/FileNames.h"

#include <QApplication>

#include <malloc.h>

#include <clocale>

namespace pixtally {

Launcher::Launcher() {
    QApplication::setOrganizationName(QStringLiteral("pixtally"));
    QApplication::setApplicationName(QStringLiteral("pixtally"));
    QApplication::setDesktopFileName(QStringLiteral("org.pixtally.Pixtally"));
    QApplication::setWindowIcon(applicationIcon());
    // A stroke needs every point that the pointer passed.
    QApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    // Each result of many regions is tens of megabytes, and fresh pages for it would take as long as the measuring.
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    preferences::load();
    applyTheme(preferences::theme.get());
    m_work = std::make_unique<Program>();
    showWindow();
}

void Launcher::showWindow() {
    if (m_window)
        m_window->rememberLayout();
    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    m_window.reset();
    installLanguage(preferences::language.get());
    m_window = std::make_unique<MainWindow>(*m_work);
    connect(m_window.get(), &MainWindow::languageChosen, this, &Launcher::showWindow, Qt::QueuedConnection);
    m_window->show();
    QApplication::setQuitOnLastWindowClosed(quits);
}

int runWindow(int& argc, char** argv) {
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just set the user's, which would change how C libraries read numbers.
    const Launcher launcher;
    QStringList files = commandLineWords(argc, argv).mid(1);
    files.removeOne(QStringLiteral("--"));
    if (files.removeAll(QStringLiteral("--sample")) > 0 && files.isEmpty())
        launcher.work().opener.openSample();
    launcher.work().opener.open(files);
    return QApplication::exec();
}

} // namespace pixtally
