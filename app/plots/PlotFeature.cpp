#include "app/plots/PlotFeature.h"

#include "app/chart/ChartFile.h"
#include "app/plots/PlotChoices.h"
#include "app/plots/PlotPanel.h"
#include "app/text/SettingsText.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

PlotFeature::PlotFeature(Shell& shell, Plotter& plotter, ProfileGuide& guide, ToolBox& tools, FileFeature& files)
    : m_shell(shell), m_plotter(plotter) {
    QMenu* menu = shell.actions().addMenu("plotMenu", tr("&Plot"));
    addChoices(menu, tools);
    menu->addSeparator();
    addExports(menu, files);
    shell.refreshActionsOn(plotter, &Plotter::updated);
    auto* panel = new PlotPanel(shell.work(), plotter, guide, shell.actions());
    shell.addPanel("plot", tr("Plot"), panel);
    plotter.setActive(false);
    QObject::connect(shell.dock("plot"), &QDockWidget::visibilityChanged, &plotter, &Plotter::setActive);
    QObject::connect(&tools, &ToolBox::changed, panel, [this, &tools] {
        if (tools.kind() == ToolKind::Line)
            m_shell.reveal("plot");
    });
}

void PlotFeature::addChoices(QMenu* menu, ToolBox& tools) {
    Actions& actions = m_shell.actions();
    Document& document = m_shell.work().document;
    actions.add(menu, "showPlot", tr("&Show the plot"), tr("Plot a profile, or any column of a table against another"))
        .key(Qt::CTRL | Qt::Key_P)
        .enabledIf(m_shell.hasImage())
        .run([this] { m_shell.reveal("plot"); });
    actions
        .add(menu, "plotFrames", tr("Plot the &frames"),
             tr("Plot a figure against the time, the position or the frame"))
        .button(tr("Plot"))
        .enabledIf(m_shell.hasStack())
        .run([this, &document] {
            if (!isOfFrames(m_plotter.source()))
                m_presets.plot(frameSourcesOf(*document.image()).front());
            m_shell.reveal("plot");
        });
    addPresets(actions.addMenu("plotPresetMenu", tr("Presets")), tools);
    menu->addMenu(actions.menu("plotPresetMenu"));
    actions
        .add(menu, "setScale", tr("Set the s&cale from the line…"),
             tr("Type the known length of the line to set the pixel size"))
        .button(tr("Set scale…"))
        .enabledIf([&document] {
            const std::optional<Along>& along = document.settings().profile;
            return document.image() && along && along->kind == Along::Kind::Line && along->from != along->to;
        })
        .run([this] { setScale(); });
    menu->addSeparator();
    using Axes = PlotSettings::Logarithmic;
    for (const Axes axis : {Axes::X, Axes::Y}) {
        const auto bit = static_cast<int>(axis);
        actions
            .add(menu, axis == Axes::X ? "plotLogX" : "plotLogY",
                 axis == Axes::X ? tr("Logarithmic &x") : tr("Logarithmic &y"),
                 tr("Make this axis logarithmic, which leaves out points at or below 0"))
            .button(tr("Log"))
            .enabledIf(m_shell.hasImage())
            .checkedIf([&document, bit] { return (static_cast<int>(document.settings().plot.logarithmic) & bit) != 0; })
            .run([this, &document, bit] {
                PlotSettings plot = m_plotter.settings();
                plot.logarithmic = static_cast<Axes>(static_cast<int>(plot.logarithmic) ^ bit);
                document.changeSettings([&](Settings& settings) { settings.plot = plot; });
            });
    }
    actions
        .add(menu, "pinCurves", tr("&Pin the curves"),
             tr("Keep these curves in the plot, to compare them with another image or line"))
        .enabledIf(
            [this] { return m_plotter.isActive() && m_plotter.plotted() && m_plotter.plotted()->charts.ownCurves > 0; })
        .run([this] { m_plotter.pin(); });
    actions.add(menu, "unpinCurves", tr("&Remove the pinned curves"), tr("Take the pinned curves out of the plot"))
        .enabledIf([this] { return m_plotter.hasPins(); })
        .run([this] {
            m_shell.work().view.change(
                [](ViewValues& view) { view.changePins([](Pins& pins) { pins.curves.clear(); }); });
        });
}

void PlotFeature::addPresets(QMenu* menu, ToolBox& tools) {
    menu->setToolTipsVisible(true);
    const auto add = [&](const char* id, const QString& text, const QString& tip, void (PlotPresets::*apply)() const,
                         const Actions::Condition& applies) {
        m_shell.actions().add(menu, id, text, tip).enabledIf(applies).run([this, apply, &tools] {
            (m_presets.*apply)();
            m_shell.reveal("plot");
            if (!m_plotter.hasTable())
                tools.choose(ToolKind::Line);
        });
    };
    add("plotTimeCourse", tr("&Time course (F/F0)"),
        tr("Each region's mean over time, divided by that of the first frames"), &PlotPresets::timeCourse,
        m_shell.hasStack());
    add("plotSpectrum", tr("&Spectrum"), tr("Each region's mean along the spectral axis; in a single frame, along x"),
        &PlotPresets::spectrum, m_shell.hasImage());
    add("plotWidth", tr("&Width at half height"), tr("Fit a Gaussian to the profile"), &PlotPresets::widthAtHalfHeight,
        m_shell.hasImage());
    add("plotGain", tr("Camera &gain"),
        tr("Variance against mean, from a stack of flats in equal pairs. 1/slope is in electrons per count"),
        &PlotPresets::cameraGain, m_shell.hasStack());
}

void PlotFeature::addExports(QMenu* menu, FileFeature& files) {
    Actions& actions = m_shell.actions();
    actions
        .add(menu, "copyPoints", tr("Copy the p&oints"),
             tr("Copy the plotted points, with fit and residual, for a spreadsheet"))
        .enabledIf(m_hasTable)
        .run([this] { exportPlot({}, {}); });
    actions
        .add(menu, "copyPlotCommand", tr("Copy the plot as co&mmand"), tr("Copy a shell command that draws this plot"))
        .enabledIf(m_hasTable)
        .run([this, &files] {
            files.copyCommand(m_plotter.job(), m_plotter.kind(), m_plotter.columns()->find("area") != nullptr);
        });
    m_shell.runWithChartTarget(
        actions
            .add(menu, "exportPlot", tr("&Export the plot…"),
                 tr("Write the whole table as CSV, or with the fits as JSON, or the plot as PNG, SVG or PDF"))
            .button(tr("Export…"))
            .enabledIf(m_hasTable),
        tr("Export the plot"), "-plot", [this](const QString& path, const ChartPage& page) { exportPlot(path, page); });
}

void PlotFeature::setScale() {
    Document& document = m_shell.work().document;
    const Along along = *document.settings().profile;
    const QString question = tr("The line measures %1. Its true length, such as %2:")
                                 .arg(lineLengthText(document), pixelSizeText({20, 20, "um"}));
    const QString answer = QInputDialog::getText(&m_shell.window(), tr("Set the scale"), question);
    std::optional<PixelSize> size = typedPixelSize(answer);
    if (answer.isEmpty())
        return;
    if (!size || size->width != size->height) {
        m_shell.work().messages.showProblem(tr("\"%1\" is no length. Type a number and its unit.").arg(answer));
        return;
    }
    size->width = size->height = size->width / std::hypot(along.to.x - along.from.x, along.to.y - along.from.y);
    document.changeSettings([&](Settings& settings) { settings.pixelSize = {PixelSizeChoice::Source::Value, *size}; });
}

void PlotFeature::exportPlot(const QString& path, const ChartPage& page) {
    Exporter& exporter = m_shell.work().exporter;
    if (!path.isEmpty() && !exporter.mayWrite(path, tableEndings() + chartEndings()))
        return;
    QString heading =
        isOfFiles(m_plotter.source()) ? m_shell.work().document.processingNotes().join(u" · ") : exporter.heading();
    if (const FixedAxes fixed = m_plotter.job().fixed; !fixed.empty())
        heading += QStringLiteral(" · ") + spellFixedAxes(fixed);
    m_plotter.whenMeasured(path, [=](PlotInput input) -> Continuation {
        input.looks.namesFits = true;
        if (hasChartEnding(path))
            return [=, charts = input.plotted().charts] { writeCurveChart(path, charts, heading, page); };
        input.options.format = reportFormatOf(path).value_or(ReportFormat::Tsv);
        input.options.listsPoints = path.isEmpty();
        return Exporter::deliver(path, wholeReport(input.options, input.measurements));
    });
}

} // namespace pixtally
