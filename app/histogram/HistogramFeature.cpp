#include "app/histogram/HistogramFeature.h"

#include "app/histogram/RangeChoices.h"

#include <QFileInfo>
#include <QMenu>

namespace pixtally {

HistogramFeature::HistogramFeature(Shell& shell, Highlighter& highlighter, HistogramPins& pins) {
    QMenu* menu = shell.actions().addMenu("chartMenu", tr("&Chart"));
    addChartCommands(shell, menu);
    menu->addSeparator();
    addPickCommands(shell, menu, highlighter);
    menu->addSeparator();
    addPinCommands(shell, menu, pins);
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
        .enabledIf([&] {
            return work.document.settings().bins != BinSettings{.perChannel = work.document.settings().bins.perChannel};
        })
        .run([&] {
            work.document.changeSettings(
                [](Settings& settings) { settings.bins = {.perChannel = settings.bins.perChannel}; });
        });
    actions
        .add(menu, "trimOutliers", tr("Range without outliers"),
             tr("Set the range from the 0.1th to the 99.9th percentile of the visible regions"))
        .button(tr("Trim"))
        .enabledIf(shell.hasImage())
        .run([&] { trimOutliers(work); });
    actions
        .add(menu, "finerBins", tr("Finer bins for the values in view"),
             tr("Make what the chart is zoomed to its range"))
        .button(tr("Finer bins"))
        .enabledIf(shell.hasImage())
        .run([this] { m_panel->binZoomedValues(); });
    actions
        .add(menu, "binsPerChannel", tr("A chart for each channel"),
             tr("Give each channel its own bins, or let all share theirs"))
        .enabledIf([&] { return work.document.measured().size() > 1; })
        .checkedIf([&] { return work.document.effectiveSettings().bins.arePerChannel(); })
        .run([&] {
            work.document.changeSettings([&](Settings& settings) {
                settings.bins.perChannel = !work.document.effectiveSettings().bins.arePerChannel();
                settings.bins.ranges.clear();
            });
        });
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
    const auto hasPick = [&] { return highlighter.hasPick(); };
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
        .run([&, this] {
            work.scene.setContrast(m_panel->chart().plot().histogram().channel, highlighter.range());
            highlighter.clear();
        });
    actions.add(menu, "clearPick", tr("Cl&ear the pick"), tr("Stop lighting up pixels")).enabledIf(hasPick).run([&] {
        highlighter.clear();
    });
}

void HistogramFeature::addPinCommands(Shell& shell, QMenu* menu, HistogramPins& pins) {
    Actions& actions = shell.actions();
    actions
        .add(menu, "pinHistogram", tr("Pin the histogram"),
             tr("Keep this histogram in the chart, to compare it with another image or frame"))
        .enabledIf([&work = shell.work()] { return work.measurer.measured() != nullptr; })
        .run([&] { pins.pin(); });
    actions
        .add(menu, "unpinHistograms", tr("Remove the pinned histograms"),
             tr("Take the pinned histograms out of the chart"))
        .enabledIf([&] { return pins.hasAny(); })
        .run([&] { pins.clear(); });
}

void HistogramFeature::addExports(Shell& shell) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("copyHistogram", tr("Copy &histogram"), tr("Copy the bins and counts for a spreadsheet"))
        .enabledIf(shell.hasImage())
        .run([&] { work.exporter.exportTable({}, ReportKind::Histogram); });
    shell.runWithChartTarget(
        actions
            .add("exportHistogram", tr("&Export histogram…"), tr("Write the histogram as CSV, JSON, PNG, SVG or PDF"))
            .key(Qt::CTRL | Qt::Key_E)
            .button(tr("Export"))
            .enabledIf(shell.hasImage()),
        tr("Export histogram"), "-histogram",
        [&](const QString& path, const ChartPage& page) { exportHistogram(work, path, page); });
}

void HistogramFeature::exportHistogram(Workspace& work, const QString& path, const ChartPage& page) {
    if (!work.exporter.mayWrite(path, tableEndings() + chartEndings()))
        return;
    const bool isOfGroups = comparesGroups(work.view.values().pins.get());
    if (!hasChartEnding(path)) {
        work.exporter.exportTable(path, ReportKind::Histogram);
        if (isOfGroups)
            work.messages.show({.key = "groups-as-table",
                                .text = tr("The table holds the histograms of this image. Those of the groups are "
                                           "exported as PNG, SVG or PDF.")});
        return;
    }
    const Document& document = work.document;
    const QString subject = isOfGroups ? tr("Groups") : document.image()->title();
    const QString title = (QStringList{subject} + work.exporter.frameNotes()).join(u" · ");
    work.exporter.measureAndWrite(path, [=, view = work.view.values(),
                                         selection = document.selection()](const Measured& measured, const Snapshot&) {
        return [=, charts = withPinned(measured.histograms(selection, view.looks), view.pins.get())] {
            writeHistogramChart(path, charts, view.chart, title, page);
        };
    });
}

} // namespace pixtally
