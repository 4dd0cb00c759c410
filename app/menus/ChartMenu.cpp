#include "app/menus/Menus.h"
#include "app/panels/HistogramPanel.h"
#include "app/panels/ProcessingPanel.h"

#include <QMenu>

namespace pixtally {

void Menus::addChartMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Workspace& work = parts.work;
    Highlighter& highlighter = work.highlighter;
    actions.add(menu, "bins", tr("&Bins and range"), tr("Type the bin count and the range"))
        .key(Qt::Key_F5)
        .enabledIf(parts.hasImage())
        .run([&] {
            reveal(parts.histogram);
            parts.histogram->focusBins();
        });
    actions
        .add(menu, "automaticBins", tr("&Automatic bins and range"),
             tr("Let the image decide the bin count and the range"))
        .enabledIf([&] { return work.document.settings().bins != BinSettings(); })
        .run([&] { work.document.changeSettings([](Settings& settings) { settings.bins = {}; }); });
    parts.channelMenu = menu->addMenu(tr("C&hannels"));
    menu->addSeparator();

    onToggle(parts,
             actions.add(menu, "logarithmic", tr("&Logarithmic"), tr("Show counts on a logarithmic axis"))
                 .key(Qt::CTRL | Qt::Key_L)
                 .button(tr("Log")),
             [](ViewValues& view) -> bool& { return view.chart.logarithmic; });
    onToggle(parts,
             actions.add(menu, "normalised", tr("&Normalised"), tr("Show each bin as a share of its region"))
                 .button(QStringLiteral("%")),
             [](ViewValues& view) -> bool& { return view.chart.normalised; });
    onToggle(parts,
             actions.add(menu, "cumulative", tr("&Cumulative"), tr("Show the samples up to each bin"))
                 .button(QStringLiteral("Σ")),
             [](ViewValues& view) -> bool& { return view.chart.cumulative; });
    actions.add(menu, "zoomChart", tr("&Zoom in on the values"), tr("Zoom the chart; the wheel does so at the pointer"))
        .enabledIf(parts.hasImage())
        .run([&] { parts.histogram->chart().zoomBy(2); });
    actions.add(menu, "wholeChart", tr("Show all &values"), tr("Undo the chart's zoom, as a double click does"))
        .enabledIf(parts.hasImage())
        .run([&] {
            parts.histogram->chart().plot().setZoom({0, 1});
        });
    menu->addSeparator();

    const auto hasPick = [&] { return highlighter.range().has_value(); };
    actions.add(menu, "pick", tr("&Pick values"), tr("Type a range of values whose pixels light up"))
        .key(Qt::Key_F6)
        .enabledIf(parts.hasImage())
        .run([&] {
            reveal(parts.histogram);
            parts.histogram->focusPick();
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
        .enabledIf(hasPick)
        .run([&] {
            highlighter.makeThreshold();
            reveal(parts.processing);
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

} // namespace pixtally
