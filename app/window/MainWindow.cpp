#include "app/window/MainWindow.h"

#include "app/canvas/Canvas.h"
#include "app/files/Preferences.h"
#include "app/menus/Menus.h"
#include "app/panels/FrameBar.h"
#include "app/panels/HistogramPanel.h"
#include "app/panels/StartPage.h"
#include "app/panels/StatusBar.h"
#include "app/window/KeyRouting.h"
#include "app/window/MimeInput.h"
#include "app/window/RecoveryOffer.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QStackedWidget>

namespace pixtally {

MainWindow::MainWindow(Workspace& work) : m_work(work), m_parts{this, work, Actions(), Prompts(work, this)} {
    m_parts.resetLayout = [this] { m_docks->reset(); };
    m_parts.languageChosen = [this] { emit languageChosen(); };
    Menus::addAll(m_parts);
    m_parts.status = new StatusBar(work);
    setStatusBar(m_parts.status);
    buildCentre();
    m_docks = std::make_unique<Docks>(m_parts);
    connectParts();
    new KeyRouting(m_parts.actions, m_parts.canvas);
    setAcceptDrops(true);
    if (!restoreGeometry(preferences::geometry.get()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    showImage();
    m_parts.actions.refresh();
}

MainWindow::~MainWindow() {
    // While the parts that they refer to still exist: a field that loses the focus applies its text.
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::buildCentre() {
    m_banner = new Banner;
    m_parts.canvas = new Canvas(m_work.document, m_work.view, m_work.scene, m_work.tools);
    auto* start = new StartPage(m_parts.actions);
    connect(start, &StartPage::recentChosen, this, [this](const QString& path) { m_work.opener.open({path}); });
    m_pages = new QStackedWidget;
    m_pages->addWidget(start);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new RecoveryOffer(m_work, centralWidget()));
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);
    column->addWidget(new FrameBar(m_work.document, m_work.loader, m_parts.actions, centralWidget()));
    m_pages->addWidget(m_parts.canvas);
    start->setFocus();
}

void MainWindow::connectParts() {
    Canvas* canvas = m_parts.canvas;
    connect(canvas, &Canvas::hovered, m_parts.status, &StatusBar::showPixel);
    connect(canvas, &Canvas::hovered, m_parts.histogram, &HistogramPanel::markPixel);
    connect(canvas, &Canvas::inputTimeChanged, &m_work.measurer, &Measurer::setInputTime);
    connect(canvas, &Canvas::viewChanged, m_parts.status,
            [this, canvas] { m_parts.status->showZoom(canvas->viewport().zoom()); });
    connect(canvas, &Canvas::escaped, this, [this] {
        m_work.highlighter.setRange(std::nullopt);
        m_banner->hide();
    });

    const auto refreshOn = [this](auto* sender, auto... changes) {
        (connect(sender, changes, &m_parts.actions, &Actions::refresh), ...);
    };
    refreshOn(&m_work.document, &Document::imageChanged, &Document::regionsChanged, &Document::selectionChanged,
              &Document::settingsChanged);
    refreshOn(&m_work.view, &ViewOptions::changed);
    refreshOn(&m_work.tools, &ToolBox::changed);
    refreshOn(&m_work.measurer, &Measurer::updated);
    refreshOn(&m_work.highlighter, &Highlighter::changed);
    refreshOn(&m_work.batchRun, &SeriesRun::grew, &SeriesRun::ended);

    const auto notify = [this](const QString& message) { m_banner->showMessage(Banner::Tone::Notice, message); };
    connect(&m_work.devices, &DeviceChoice::fellBack, this, notify);
    connect(&m_work.regionJobs, &RegionJobs::noticed, this, notify);
    connect(&m_work.document, &Document::noticed, this, notify);
    connect(&m_work.exporter, &Exporter::noticed, this, notify);
    connect(&m_work.tasks, &Tasks::failed, this, [this](const QString& message) {
        m_closeWhenWritten = false;
        m_banner->showMessage(Banner::Tone::Problem, message);
    });
    connect(&m_work.tasks, &Tasks::changed, this, [this] {
        if (m_closeWhenWritten && !m_work.tasks.hasKeptWork())
            close();
    });
    connect(&m_work.opener, &Opener::opened, m_banner, &QWidget::hide);
    connect(&m_work.opener, &Opener::opened, this, &MainWindow::showImage);
    connect(&m_work.document, &Document::revisionChanged, this, &MainWindow::showTitle);
}

void MainWindow::showImage() {
    showTitle();
    if (!m_work.document.image())
        return;
    if (m_pages->count() > 1) {
        m_pages->widget(0)->deleteLater(); // The start page's size must not limit the canvas.
        m_pages->removeWidget(m_pages->widget(0));
    }
    m_docks->restore();
    m_parts.canvas->setFocus();
}

void MainWindow::showTitle() {
    QStringList names{QStringLiteral("Pixtally")};
    if (const OpenImagePtr& image = m_work.document.image()) {
        if (!m_work.opener.projectPath().isEmpty())
            names.prepend(QFileInfo(m_work.opener.projectPath()).fileName());
        names.prepend(QFileInfo(image->path).fileName() +
                      (m_work.document.hasUnsavedRegions() ? QStringLiteral(" •") : QString()));
    }
    setWindowTitle(names.join(u" – "));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_closeWhenWritten = m_work.tasks.hasKeptWork();
    if (m_closeWhenWritten || (m_work.document.hasUnsavedRegions() &&
                               m_parts.prompts.aboutUnsavedWork(false) == Questions::Unsaved::Cancel)) {
        event->ignore();
        return;
    }
    m_work.autosave.stop();
    rememberLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (canOpenMimeData(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction); // After a move, the source would delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(openMimeData(m_work, *event->mimeData()));
}

} // namespace pixtally
