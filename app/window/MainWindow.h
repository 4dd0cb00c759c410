#pragma once

#include "app/widgets/Banner.h"
#include "app/window/Docks.h"

#include <QMainWindow>

class QStackedWidget;

namespace pixtally {

// Wires the menus, the canvas and the panels to a workspace, which outlives it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& work);
    ~MainWindow() override;

    Parts& parts() { return m_parts; }
    Banner& banner() const { return *m_banner; }
    void rememberLayout() const { m_docks->remember(); }

signals:
    void languageChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void connectParts();
    void showImage();
    void showTitle();

    Workspace& m_work;
    Parts m_parts;
    std::unique_ptr<Docks> m_docks;
    Banner* m_banner = nullptr;
    QStackedWidget* m_pages = nullptr;
    bool m_closeWhenWritten = false;
};

} // namespace pixtally
