#include "app/stack/StackFeature.h"

#include "app/chart/ChartFile.h"

#include <QMainWindow>

namespace pixtally {

StackFeature::StackFeature(Shell& shell, SeriesRun& run) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("nextFrame", tr("&Next frame"), tr("Show the next frame of the stack"))
        .key(Qt::Key_Period)
        .enabledIf(shell.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() + 1); });
    actions.add("previousFrame", tr("&Previous frame"), tr("Show the previous frame of the stack"))
        .key(Qt::Key_Comma)
        .enabledIf(shell.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() - 1); });
    actions.add("showProfile", tr("Stack &profile"), tr("Plot a figure against the frame"))
        .key(Qt::CTRL | Qt::Key_P)
        .button(tr("Profile"))
        .enabledIf(shell.hasStack())
        .run([&] { shell.reveal("profile"); });
    actions.add("pool", tr("P&ool all frames"), tr("Measure all frames of the stack as one"))
        .button(tr("Pool"))
        .enabledIf(shell.hasStack())
        .checkedIf([&] { return work.document.isPooled(); })
        .run([&] { work.document.setPooled(!work.document.isPooled()); });
    shell.runWithChartTarget(actions
                                 .add("exportProfile", tr("&Export stack profile…"),
                                      tr("Write every frame's figures as CSV or JSON, or the plot as PNG, SVG or PDF"))
                                 .button(tr("Export…"))
                                 .enabledIf(shell.hasStack()),
                             tr("Export stack profile"), "-profile", [&](const QString& path, const ChartPage& page) {
                                 exportProfile(work.exporter, run, path, page);
                             });
    m_frameBar = new FrameBar(work.document, work.loader, actions, &shell.window());
    m_panel = new ProfilePanel(work, run, actions);
    shell.addPanel("profile", tr("Stack profile"), m_panel, shell.hasStack());
}

void StackFeature::exportProfile(Exporter& exporter, SeriesRun& run, const QString& path, const ChartPage& page) {
    if (!exporter.mayWrite(path, tableEndings() + chartEndings()))
        return;
    m_panel->bringUpToDate();
    if (!hasChartEnding(path)) {
        exporter.exportSeries(path, run);
        return;
    }
    exporter.whenMeasured(
        path, run,
        [&exporter, path, choice = m_panel->choice(), heading = exporter.heading(), page](const Series& series) {
            exporter.writeOnGuiThread(
                path, [=, profile = profileOf(series, choice)] { writeProfileChart(path, profile, heading, page); });
        });
}

} // namespace pixtally
