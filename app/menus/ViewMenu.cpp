#include "app/canvas/Canvas.h"
#include "app/files/Preferences.h"
#include "app/menus/Menus.h"
#include "app/panels/ImagePanel.h"
#include "app/widgets/Theme.h"

#include <QMenu>

namespace pixtally {

void Menus::addViewMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Workspace& work = parts.work;
    ViewOptions& view = work.view;
    const auto zoomBy = [&parts](double factor) { parts.canvas->setZoom(parts.canvas->viewport().zoom() * factor); };
    actions.add(menu, "zoomIn", tr("Zoom &in"), tr("Zoom in at the pointer"))
        .keys({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn})
        .enabledIf(parts.hasImage())
        .run([zoomBy] { zoomBy(std::sqrt(2.0)); });
    actions.add(menu, "zoomOut", tr("Zoom &out"), tr("Zoom out at the pointer"))
        .keys({Qt::Key_Minus, QKeySequence::ZoomOut})
        .enabledIf(parts.hasImage())
        .run([zoomBy] { zoomBy(std::sqrt(0.5)); });
    actions.add(menu, "fit", tr("&Fit"), tr("Show the whole image"))
        .keys({Qt::Key_0, Qt::CTRL | Qt::Key_0})
        .enabledIf(parts.hasImage())
        .run([&] { parts.canvas->fit(); });
    actions.add(menu, "actualSize", tr("&100 %"), tr("Show one image pixel on each screen pixel"))
        .keys({Qt::Key_1, Qt::CTRL | Qt::Key_1})
        .enabledIf(parts.hasImage())
        .run([&] { parts.canvas->setZoom(1); });
    menu->addSeparator();

    actions.add(menu, "nextFrame", tr("&Next frame"), tr("Show the next frame of the stack"))
        .key(Qt::Key_Period)
        .enabledIf(parts.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() + 1); });
    actions.add(menu, "previousFrame", tr("&Previous frame"), tr("Show the previous frame of the stack"))
        .key(Qt::Key_Comma)
        .enabledIf(parts.hasStack())
        .run([&] { work.loader.showFrame(work.loader.wantedFrame() - 1); });
    menu->addSeparator();

    onToggle(parts,
             actions.add(menu, "showRegions", tr("&Regions"), tr("Show the regions over the image"))
                 .key(Qt::Key_M)
                 .enabledIf(parts.hasImage()),
             [](ViewValues& values) -> bool& { return values.showRegions; });
    onToggle(parts,
             actions
                 .add(menu, "showWarnings", tr("&Saturated and excluded pixels"),
                      tr("Show saturated pixels in red and excluded ones in blue"))
                 .key(Qt::Key_S)
                 .enabledIf(parts.hasImage()),
             [](ViewValues& values) -> bool& { return values.showWarnings; });
    onToggle(parts,
             actions
                 .add(menu, "showFiltered", tr("Filtere&d image"),
                      tr("Show the image after or before the filter; the filtered one is measured"))
                 .key(Qt::Key_F)
                 .button(tr("Show filtered"))
                 .enabledIf(parts.hasFilter()),
             [](ViewValues& values) -> bool& { return values.showFiltered; });
    actions.add(menu, "automaticContrast", tr("&Automatic contrast"), tr("Let the image decide the display contrast"))
        .key(Qt::Key_A)
        .enabledIf([&] { return view.values().contrast.has_value(); })
        .run([&] { view.change([](ViewValues& values) { values.contrast.reset(); }); });
    QMenu* maps = menu->addMenu(tr("&Colour map"));
    for (int index = 0; index < colorMapCount; ++index) {
        const auto map = static_cast<ColorMap>(index);
        actions
            .add(maps, QStringLiteral("colorMap%1").arg(index), ImagePanel::colorMapTitles()[index],
                 tr("The colours of a single channel"))
            .checkedIf([&view, map] { return view.values().colorMap == map; })
            .run([&view, map] { view.change([map](ViewValues& values) { values.colorMap = map; }); });
    }
    menu->addSeparator();
    addAppearance(parts, menu);
}

void Menus::addAppearance(Parts& parts, QMenu* menu) {
    parts.panelMenu = menu->addMenu(tr("Pan&els"));
    parts.actions.add(menu, "resetLayout", tr("Reset la&yout"), tr("Put the panels back where they were at first"))
        .enabledIf(parts.hasImage())
        .run([&] { parts.resetLayout(); });

    const auto addChoices = [&parts](QMenu* choices, const preferences::Key<QString>& key, const QString& tip,
                                     const QList<std::pair<QString, QString>>& entries,
                                     const std::function<void()>& apply) {
        for (const auto& entry : entries) {
            parts.actions
                .add(choices, QStringLiteral("%1:%2").arg(QLatin1String(key.name), entry.first), entry.second, tip)
                .checkedIf([&key, value = entry.first] { return key.get() == value; })
                .run([&key, apply, value = entry.first] {
                    key.set(value);
                    apply();
                });
        }
    };
    addChoices(menu->addMenu(tr("&Theme")), preferences::theme, tr("The window's colours"),
               {{"", tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               [] { applyTheme(preferences::theme.get()); });
    addChoices(menu->addMenu(tr("&Language")), preferences::language, tr("The window's language"),
               {{"", tr("As the system")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}},
               [&parts] { parts.languageChosen(); });
}

} // namespace pixtally
