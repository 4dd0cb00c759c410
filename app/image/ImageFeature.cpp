#include "app/image/ImageFeature.h"

#include "app/image/ImagePanel.h"

namespace pixtally {

ImageFeature::ImageFeature(Shell& shell) {
    Actions& actions = shell.actions();
    ViewOptions& view = shell.work().view;
    actions.add("automaticContrast", tr("&Automatic contrast"), tr("Let the image decide the display contrast"))
        .key(Qt::Key_A)
        .enabledIf([&] { return view.values().contrast.has_value(); })
        .run([&] { view.change([](ViewValues& values) { values.contrast.reset(); }); });
    QMenu* maps = actions.addMenu("colorMapMenu", tr("&Colour map"));
    for (int index = 0; index < colorMapCount; ++index) {
        const auto map = static_cast<ColorMap>(index);
        actions
            .add(maps, QStringLiteral("colorMap%1").arg(index), ImagePanel::colorMapTitles()[index],
                 tr("The colours of a single channel"))
            .checkedIf([&view, map] { return view.values().colorMap == map; })
            .run([&view, map] { view.change([map](ViewValues& values) { values.colorMap = map; }); });
    }
    shell.addPanel("image", tr("Image"), new ImagePanel(shell.work().document, view, shell.work().scene));
}

} // namespace pixtally
