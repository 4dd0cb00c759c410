#pragma once

#include "app/window/MainWindow.h"

namespace pixtally {

// Sets the application up, and keeps a window on show for the program, in the chosen language.
class Launcher : public QObject {
    Q_OBJECT

public:
    // Needs a QApplication.
    Launcher();

    Program& work() const { return *m_work; }
    MainWindow& window() const { return *m_window; }

private:
    void showWindow();

    std::unique_ptr<Program> m_work;
    std::unique_ptr<MainWindow> m_window;
};

// Makes the application object, opens the files among the arguments, and returns the exit status.
int runWindow(int& argc, char** argv);

} // namespace pixtally
