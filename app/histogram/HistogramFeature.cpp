#include "app/histogram/HistogramFeature.h"

#include "app/workspace/Preferences.h"

#include <QFileInfo>
#include <QMenu>

namespace pixtally {

HistogramFeature::HistogramFeature(Shell& shell, Highlighter& highlighter) {
    QMenu* menu = shell.actions().addMenu("chartMenu", tr("&Chart"));
    addChartCommands(shell, menu);
    menu->addSeparator();
    addPickCommands(shell, menu, highlighter);
    addExports(shell);
    shell.refreshActionsOn(highlighter, &Highlighter::changed);
    m_panel = new HistogramPanel(shell.work(), highlighter, shell.actions());
    shell.addPanel("histogram", tr("Histogram"), m_panel);
}

void HistogramFeature::addChartCommands(Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add(menu, "bins", tr("&Bins and range"), tr("Type the bin count and the range"))
        .key(Qt::Key_F5)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            shell.reveal("histogram");
            m_panel->focusBins();
        });
    actions
        .add(menu, "automaticBins", tr("&Automatic bins and range"),
             tr("Let the image decide the bin count and the range"))
        .enabledIf([&] { return work.document.settings().bins != BinSettings(); })
        .run([&] { work.document.changeSettings([](Settings& settings) { settings.bins = {}; }); });
    menu->addMenu(actions.addMenu("channelMenu", tr("C&hannels")));
    menu->addSeparator();

    shell.runAsToggle(actions.add(menu, "logarithmic", tr("&Logarithmic"), tr("Show counts on a logarithmic axis"))
                          .key(Qt::CTRL | Qt::Key_L)
                          .button(tr("Log")),
                      [](ViewValues& view) -> bool& { return view.chart.logarithmic; });
    shell.runAsToggle(actions.add(menu, "normalised", tr("&Normalised"), tr("Show each bin as a share of its region"))
                          .button(QStringLiteral("%")),
                      [](ViewValues& view) -> bool& { return view.chart.normalised; });
    shell.runAsToggle(actions.add(menu, "cumulative", tr("&Cumulative"), tr("Show the samples up to each bin"))
                          .button(QStringLiteral("Σ")),
                      [](ViewValues& view) -> bool& { return view.chart.cumulative; });
    actions.add(menu, "zoomChart", tr("&Zoom in on the values"), tr("Zoom the chart; the wheel does so at the pointer"))
        .enabledIf(shell.hasImage())
        .run([&, this] { m_panel->chart().zoomBy(2); });
    actions.add(menu, "wholeChart", tr("Show all &values"), tr("Undo the chart's zoom, as a double click does"))
        .enabledIf(shell.hasImage())
        .run([&, this] {
            m_panel->chart().plot().setZoom({0, 1});
        });
}

void HistogramFeature::addPickCommands(Shell& shell, QMenu* menu, Highlighter& highlighter) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    const auto hasPick = [&] { return highlighter.range().has_value(); };
    actions.add(menu, "pick", tr("&Pick values"), tr("Type a range of values whose pixels light up"))
        .key(Qt::Key_F6)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            shell.reveal("histogram");
            m_panel->focusPick();
        });
    actions.add(menu, "otsu", tr("Pick above &Otsu's threshold"), tr("Light up the pixels above Otsu's threshold"))
        .key(Qt::Key_T)
        .button(tr("Otsu"))
        .enabledIf([&] { return work.measurer.measured() != nullptr; })
        .run([&] { highlighter.pickAboveOtsu(*work.measurer.measured()); });
    actions.add(menu, "pickToRegion", tr("Make a &region of the pick"), tr("Make a region of the lit pixels"))
        .key(Qt::SHIFT | Qt::Key_T)
        .enabledIf(hasPick)
        .run([&] { highlighter.makeRegion(); });
    actions
        .add(menu, "pickToThreshold", tr("Use the pick as &threshold"),
             tr("Measure only pixels with these values, in every frame and file"))
        .enabledIf([&] { return highlighter.canMakeThreshold(); })
        .run([&] {
            highlighter.makeThreshold();
            shell.reveal("processing");
        });
    actions
        .add(menu, "pickToContrast", tr("Use the pick as contra&st"), tr("Spread the display over the picked values"))
        .enabledIf([&] { return highlighter.range() && highlighter.range()->low < highlighter.range()->high; })
        .run([&] {
            work.view.change([&](ViewValues& view) { view.contrast = highlighter.range(); });
            highlighter.setRange(std::nullopt);
        });
    actions.add(menu, "clearPick", tr("Cl&ear the pick"), tr("Stop lighting up pixels")).enabledIf(hasPick).run([&] {
        highlighter.setRange(std::nullopt);
    });
}

void HistogramFeature::addExports(Shell& shell) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("copyHistogram", tr("Copy &histogram"), tr("Copy the bins and counts for a spreadsheet"))
        .enabledIf(shell.hasImage())
        .run([&] { work.exporter.exportTable({}, ReportKind::Histogram); });
    shell.runWithTarget(
        actions.add("exportHistogram", tr("&Export histogram…"), tr("Write the histogram as CSV, JSON, PNG or SVG"))
            .key(Qt::CTRL | Qt::Key_E)
            .button(tr("Export"))
            .enabledIf(shell.hasImage()),
        tr("Export histogram"), "-histogram", {"csv", "png", "svg", "json", "tsv"},
        [&](const QString& path) { exportHistogram(work, path, preferences::chartSize.get()); });
}

void HistogramFeature::exportHistogram(Workspace& work, const QString& path, QSize chartSize) {
    if (!work.exporter.mayWrite(path, tableEndings() + chartEndings()))
        return;
    if (!hasChartEnding(path)) {
        work.exporter.exportTable(path, ReportKind::Histogram);
        return;
    }
    const Document& document = work.document;
    QString title = work.exporter.heading();
    if (document.image()->frameCount > 1)
        title += QStringLiteral(" · ") +
                 (document.isPooled() ? tr("all frames") : tr("frame %1").arg(document.image()->frameIndex));
    work.exporter.measureAndWrite(path, [=, style = work.view.values().chart,
                                         selection = document.selection()](const Measured& measured, const Snapshot&) {
        return [=, data = measured.histogram(selection)] { writeHistogramChart(path, data, style, title, chartSize); };
    });
}

} // namespace pixtally
