#include "app/window/MainWindow.h"

#include "app/batch/BatchFeature.h"
#include "app/canvas/CanvasFeature.h"
#include "app/channels/ChannelFeature.h"
#include "app/devices/DeviceFeature.h"
#include "app/files/FileFeature.h"
#include "app/files/MimeInput.h"
#include "app/files/RecoveryOffer.h"
#include "app/files/StartPage.h"
#include "app/histogram/HistogramFeature.h"
#include "app/image/ImageFeature.h"
#include "app/objects/ObjectFeature.h"
#include "app/pair/PairFeature.h"
#include "app/picture/PictureFeature.h"
#include "app/plots/PlotFeature.h"
#include "app/processing/ProcessingFeature.h"
#include "app/regions/RegionFeature.h"
#include "app/stack/StackFeature.h"
#include "app/statistics/StatisticsFeature.h"
#include "app/tools/ToolFeature.h"
#include "app/tools/ToolOptions.h"
#include "app/window/Docks.h"
#include "app/window/KeyRouting.h"
#include "app/window/MenuBar.h"
#include "app/window/MessageBar.h"
#include "app/window/StatusBar.h"
#include "app/window/WindowCommands.h"
#include "app/workspace/Preferences.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace pixtally {

// A feature's panel may have buttons for the actions of those before it.
struct MainWindow::Features {
    Shell& shell;
    Program& work;
    ToolFeature tools{shell, work.tools};
    CanvasFeature canvas{shell, work.tools};
    PictureFeature picture{shell};
    RegionFeature regions{shell, work.regionJobs, work.tools};
    FileFeature files{shell, work.opener, work.saver, work.regionJobs};
    ProcessingFeature processing{shell};
    ImageFeature image{shell};
    ChannelFeature channels{shell};
    ObjectFeature objects{shell, work.objectFinder, work.objectMarker, work.tools};
    HistogramFeature histogram{shell, work.highlighter, work.histogramPins};
    PairFeature pair{shell, work.pairMeasurer, work.highlighter};
    StatisticsFeature statistics{shell};
    PlotFeature plot{shell, work.plotter, work.profileGuide, work.tools, files};
    StackFeature stack{shell};
    BatchFeature batch{shell, work.batch, work.opener};
    DeviceFeature devices{shell, work.devices};
};

MainWindow::MainWindow(Program& work) : m_work(work), m_shell(*this, work), m_features(new Features{m_shell, work}) {
    auto* status = new StatusBar(work);
    setStatusBar(status);
    WindowCommands::addTo(m_shell, status->activity(), work.devices);
    WindowCommands::addAppearance(m_shell, [this] { emit languageChosen(); });
    m_docks = std::make_unique<Docks>(m_shell,
                                      MenuBar::addToolBar(m_shell, new ToolOptions(work.view, work.tools, work.scene)));
    MenuBar::fill(m_shell);
    buildCentre();
    connectParts(status);
    new KeyRouting(m_shell.actions(), &m_features->canvas.canvas());
    setAcceptDrops(true);
    if (!restoreGeometry(preferences::geometry.get()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    showImage();
    m_shell.actions().refresh();
}

MainWindow::~MainWindow() {
    // While the parts that they refer to still exist: a field that loses the focus applies its text.
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::rememberLayout() const {
    m_docks->remember();
}

void MainWindow::buildCentre() {
    auto* start = new StartPage(m_shell.actions());
    connect(start, &StartPage::recentChosen, this, [this](const QString& path) { m_work.opener.open({path}); });
    m_pages = new QStackedWidget;
    m_pages->addWidget(start);

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new RecoveryOffer(m_work.autosave, m_work.opener, m_work.tasks, centralWidget()));
    column->addWidget(new MessageBar(m_work.messages));
    column->addWidget(m_pages, 1);
    column->addWidget(&m_features->stack.frameBar());
    m_pages->addWidget(&m_features->canvas.canvas());
    centralWidget()->setFocusProxy(&m_features->canvas.canvas());
    start->setFocus();
}

void MainWindow::connectParts(StatusBar* status) {
    Canvas* canvas = &m_features->canvas.canvas();
    connect(canvas, &Canvas::hovered, status, &StatusBar::showPixel);
    connect(canvas, &Canvas::hovered, &m_features->histogram.panel(), &HistogramPanel::markPixel);
    connect(canvas, &Canvas::viewChanged, status, [status, canvas] { status->showZoom(canvas->viewport().zoom()); });
    connect(canvas, &Canvas::escaped, this, [this] {
        m_work.highlighter.clear();
        m_work.objectMarker.setGate({});
        m_work.objectMarker.select({});
        m_work.messages.clear();
    });
    connect(&m_work.messages, &Messages::problemShown, this, [this] { m_closeWhenWritten = false; });
    connect(&m_work.tasks, &Tasks::changed, this, [this] {
        if (m_closeWhenWritten && !m_work.tasks.hasKeptWork())
            close();
    });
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
    m_docks->restore(!m_work.batch.series().measurements.empty());
    m_features->objects.showPanelsIfWanted();
    if (const QString& project = m_work.saver.projectPath();
        std::exchange(m_shownProject, project) != project && m_work.document.regions().images().size() > 1)
        m_shell.reveal("batch");
    centralWidget()->setFocus();
}

void MainWindow::showTitle() {
    QStringList names{QStringLiteral("Pixtally")};
    if (const OpenImagePtr& image = m_work.document.image()) {
        if (!m_work.saver.projectPath().isEmpty())
            names.prepend(QFileInfo(m_work.saver.projectPath()).fileName());
        names.prepend(image->title() + (m_work.document.hasUnsavedRegions() ? QStringLiteral(" •") : QString()));
    }
    setWindowTitle(names.join(u" – "));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_closeWhenWritten = m_work.tasks.hasKeptWork();
    if (m_closeWhenWritten || (m_work.document.hasUnsavedRegions() &&
                               m_features->files.prompts().aboutUnsavedWork(false) == Questions::Unsaved::Cancel)) {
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
    event->setAccepted(openMimeData(*event->mimeData(), m_work.document, m_work.opener, m_work.regionJobs));
}

} // namespace pixtally
