#include "app/processing/ProcessingFeature.h"

#include "app/processing/FilterPresets.h"
#include "core/io/exchange/FilteredTiff.h"

namespace pixtally {

ProcessingFeature::ProcessingFeature(Shell& shell) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    addFilterCommands(shell);
    actions.add("threshold", tr("&Threshold"), tr("Measure only the pixels within a range of values"))
        .key(Qt::SHIFT | Qt::Key_F7)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            shell.reveal("processing");
            m_panel->focusThreshold();
        });
    actions.add("processing", tr("Bayer, nodata and more"), tr("Go to the settings for what is measured"))
        .key(Qt::Key_F7)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            shell.reveal("processing");
            m_panel->setFocus(Qt::ShortcutFocusReason);
        });
    actions
        .add("resetProcessing", tr("&Reset processing"),
             tr("Turn off all that is named above the chart, such as filter, threshold and Bayer split"))
        .button(tr("Reset"))
        .enabledIf(shell.hasImage())
        .run([&] {
            document.changeSettings([&](Settings& settings) {
                const Processing before = std::exchange(settings.processing, {});
                if (before.definesChannels())
                    settings.channels.clear();
                settings.rows.keep.reset();
                settings.threshold.reset();
                if (before.definesChannels() || before.bayer) // The columns made from their channels go with them.
                    settings.rows = ApplicableSettings(settings, *document.image(), true).onFrame.rows;
                settings.saturation.reset();
                settings.calibrated.reset();
                settings.pixelSize = {};
            });
        });
    m_panel = new ProcessingPanel(document, actions);
    shell.addPanel("processing", tr("Processing"), m_panel);
}

void ProcessingFeature::addFilterCommands(Shell& shell) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    QMenu* filters = actions.addMenu("filterMenu", tr("&Filter"));
    const std::vector<FilterPresets::Preset> presets = FilterPresets::all();
    for (int index = 0; index < std::ssize(presets); ++index) {
        actions.add(filters, QStringLiteral("filter%1").arg(index), presets[index].title, presets[index].explanation)
            .enabledIf(shell.hasImage())
            .checkedIf(
                [&document, index] { return FilterPresets::indexOf(document.settings().processing.filter) == index; })
            .run([&shell, index] {
                shell.work().document.changeSettings(
                    [index](Settings& settings) { settings.processing.filter = FilterPresets::filterAt(index); });
                shell.reveal("processing");
            });
    }
    actions.add(filters, "editWeights", tr("&Weights…"), tr("Edit the filter as a grid of weights"))
        .enabledIf(shell.hasImage())
        .run([&, this] { m_panel->editWeights(); });
    shell.runAsToggle(actions
                          .add("showFiltered", tr("Filtere&d image"),
                               tr("Show the image after or before the filter; the filtered one is measured"))
                          .key(Qt::Key_F)
                          .button(tr("Show filtered"))
                          .enabledIf(shell.hasFilter()),
                      [](ViewValues& values) -> bool& { return values.showFiltered; });
    const auto isProcessed = [&document] {
        return document.image() &&
               (document.settings().processing.filter || document.effectiveSettings().processing.hasFormulas());
    };
    shell.runWithTarget(actions
                            .add("exportFiltered", tr("Export &filtered image…"),
                                 tr("Write the measured channels, after formulas and filter, as a TIFF"))
                            .enabledIf(isProcessed),
                        tr("Export filtered image"), "-filtered", {"tif"},
                        [&](const QString& path) { exportFiltered(shell.work(), path, false); });
    shell.runWithTarget(
        actions
            .add("exportForImageJ", tr("Export filtered image for Ima&geJ…"),
                 tr("Write the filter's result as a TIFF with a page for each channel, which ImageJ opens"))
            .enabledIf(isProcessed),
        tr("Export filtered image"), "-filtered", {"tif"},
        [&](const QString& path) { exportFiltered(shell.work(), path, true); });
}

void ProcessingFeature::exportFiltered(Workspace& work, const QString& path, bool forImageJ) {
    if (!work.exporter.mayWrite(path, {"tif", "tiff"}))
        return;
    work.tasks.runOnEngine(Lane::Long, Exporter::taskFor(path),
                           [path, forImageJ, frame = work.document.image()->measured,
                            settings = work.document.effectiveSettings()](const EngineTurn& turn) {
                               if (forImageJ)
                                   writeFilteredHyperstack(
                                       path, turn.engine, {}, [&](int) { return frame; }, settings, turn.pause);
                               else
                                   writeFilteredTiff(path, turn.engine, frame, settings, turn.pause);
                               return Continuation();
                           });
}

} // namespace pixtally
