#pragma once

#include "app/shell/Shell.h"
#include "app/window/Program.h"

#include <QMainWindow>

class QStackedWidget;

namespace pixtally {

class Docks;
class StatusBar;

// Puts the features together around a program, which outlives it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Program& work);
    ~MainWindow() override;

    Actions& actions() { return m_shell.actions(); }
    void rememberLayout() const;

signals:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Features;

    void buildCentre();
    void connectParts(StatusBar* status);
    void showImage();
    void showTitle();

    Program& m_work;
    Shell m_shell;
    std::unique_ptr<Features> m_features;
    std::unique_ptr<Docks> m_docks;
    QStackedWidget* m_pages = nullptr;
    bool m_closeWhenWritten = false;
    QString m_shownProject;
};

} // namespace pixtally
