#include "app/window/Launch.h"

#include "app/text/Language.h"
#include "app/widgets/Icons.h"
#include "app/widgets/Theme.h"
#include "app/workspace/Preferences.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Limits.h"
#include "core/io/settings/Spelling.h"

#include <QApplication>

#include <clocale>

namespace pixtally {

Launcher::Launcher() {
    QApplication::setOrganizationName(QStringLiteral("pixtally"));
    QApplication::setApplicationName(QStringLiteral("pixtally"));
    QApplication::setDesktopFileName(QStringLiteral("org.pixtally.Pixtally"));
    QApplication::setWindowIcon(applicationIcon());
    // A stroke needs every point that the pointer passed.
    QApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    keepFreedMemory();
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
    QStringList files = commandLineWords(argc, argv).mid(1);
    if (const qsizetype option = files.indexOf(u"--memory"); option >= 0 && option + 1 < files.size()) {
        setPixelMemory(parseByteCount(files[option + 1]).value_or(0));
        files.remove(option, 2);
    }
    const Launcher launcher;
    files.removeOne(QStringLiteral("--"));
    const SampleFile* sample = sampleOfOption(files.value(0));
    files.removeIf(sampleOfOption);
    if (sample != nullptr && files.isEmpty())
        launcher.work().opener.openSample(*sample);
    launcher.work().opener.open(files);
    return QApplication::exec();
}

} // namespace pixtally
