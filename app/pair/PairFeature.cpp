#include "app/pair/PairFeature.h"

#include "app/chart/ChartFile.h"
#include "app/pair/PairPanel.h"

#include <QDockWidget>
#include <QMenu>

namespace pixtally {

PairFeature::PairFeature(Shell& shell, Measurer& measurer, Highlighter& highlighter) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    const auto hasPair = [&work] { return work.document.image() && pairChannelsOf(work.document).size() == 2; };
    QMenu* menu = actions.addMenu("pairMenu", tr("Pair of channels"));
    actions
        .add(menu, "showPair", tr("&Joint histogram"),
             tr("Plot one channel against another, with Pearson's and Manders' coefficients"))
        .key(Qt::Key_F8)
        .enabledIf(shell.hasImage())
        .run([&shell] { shell.reveal("pair"); });
    actions
        .add(menu, "pairOtsu", tr("&Otsu's thresholds"),
             tr("Find the thresholds for Manders' coefficients by Otsu's method"))
        .button(tr("Otsu"))
        .enabledIf(hasPair)
        .checkedIf([&work] { return !work.document.settings().pair.thresholds; })
        .run([&work] {
            work.document.changeSettings([](Settings& settings) {
                settings.pair.thresholds = settings.pair.thresholds ? std::nullopt : PairSettings().thresholds;
            });
        });
    actions
        .add(menu, "copyPair", tr("&Copy the figures"), tr("Copy the pair's figures of all regions for a spreadsheet"))
        .enabledIf(hasPair)
        .run([&work] { work.exporter.exportTable({}, ReportKind::Pair); });
    shell.runWithTarget(actions
                            .add(menu, "exportPair", tr("Export the &figures…"),
                                 tr("Write the pair's figures of all regions as CSV or JSON"))
                            .enabledIf(hasPair),
                        tr("Export the pair's figures"), "-pair", tableEndings(),
                        [&work](const QString& path) { work.exporter.exportTable(path, ReportKind::Pair); });
    shell.runWithChartTarget(actions
                                 .add(menu, "exportJoint", tr("&Export the joint histogram…"),
                                      tr("Write the joint histogram as CSV, JSON, PNG, SVG or PDF"))
                                 .button(tr("Export"))
                                 .enabledIf(hasPair),
                             tr("Export the joint histogram"), "-joint",
                             [&work](const QString& path, const ChartPage& page) { exportJoint(work, path, page); });
    shell.addPanel("pair", tr("Pair"), new PairPanel(work, measurer, highlighter, actions), hasPair);
    measurer.setActive(false);
    QObject::connect(shell.dock("pair"), &QDockWidget::visibilityChanged, &measurer, &Measurer::setActive);
}

void PairFeature::exportJoint(Workspace& work, const QString& path, const ChartPage& page) {
    if (!work.exporter.mayWrite(path, tableEndings() + chartEndings()))
        return;
    if (!hasChartEnding(path)) {
        work.exporter.exportTable(path, ReportKind::Joint);
        return;
    }
    const auto write = [=, current = work.document.regions().currentId(),
                        notes = work.exporter.frameNotes()](const Measured& measured, const Snapshot&) {
        Measurement shown = measured.measurement;
        if (const auto at = std::ranges::find(shown.regionIds, current) - shown.regionIds.begin();
            at < std::ssize(shown.regionIds)) {
            shown.result.pairs = {shown.result.pairs[at]};
            shown.regionNames = QStringList{shown.regionNames[at]};
        }
        return [=] { writePairChart(path, {shown}, notes, page); };
    };
    work.exporter.measureAndWrite(path, write, ReportKind::Joint);
}

} // namespace pixtally
