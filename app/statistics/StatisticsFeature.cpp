#include "app/statistics/StatisticsFeature.h"

#include "app/statistics/StatisticsColumns.h"
#include "app/statistics/StatisticsPanel.h"

namespace pixtally {

StatisticsFeature::StatisticsFeature(Shell& shell) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("copy", tr("&Copy the table"), tr("Copy the table for a spreadsheet"))
        .key(QKeySequence::Copy)
        .enabledIf(shell.hasImage())
        .run([&] {
            const auto [snapshot, kind] = shell.shownTable();
            work.exporter.exportTable({}, kind, snapshot);
        });
    shell.runWithTarget(actions.add("exportStatistics", tr("Export s&tatistics…"), tr("Write the table as CSV or JSON"))
                            .key(Qt::CTRL | Qt::Key_T)
                            .enabledIf(shell.hasImage()),
                        tr("Export statistics"), "-statistics", tableEndings(),
                        [&](const QString& path) { work.exporter.exportTable(path, ReportKind::Statistics); });
    QMenu* columns = actions.addMenu("columnMenu", tr("Columns"));
    new StatisticsColumns(work, columns);
    shell.addPanel("statistics", tr("Statistics"), new StatisticsPanel(work, columns));
}

} // namespace pixtally
