#include "app/canvas/CanvasFeature.h"

#include "app/canvas/OverviewMap.h"

#include <cmath>

namespace pixtally {

CanvasFeature::CanvasFeature(Shell& shell, ToolBox& tools)
    : m_canvas(new Canvas(shell.work().document, shell.work().view, shell.work().scene, tools)) {
    new OverviewMap(shell.work().document, shell.work().scene, *m_canvas);
    addZoom(shell);
    addOverlays(shell);
    QObject::connect(m_canvas, &Canvas::inputTimeChanged, &shell.work().measurer, &Measurer::setInputTime);
}

void CanvasFeature::addZoom(Shell& shell) {
    Actions& actions = shell.actions();
    const auto zoomBy = [this](double factor) { m_canvas->setZoom(m_canvas->viewport().zoom() * factor); };
    actions.add("zoomIn", tr("Zoom &in"), tr("Zoom in at the pointer"))
        .keys({Qt::Key_Plus, Qt::Key_Equal, QKeySequence::ZoomIn})
        .enabledIf(shell.hasImage())
        .run([zoomBy] { zoomBy(std::sqrt(2.0)); });
    actions.add("zoomOut", tr("Zoom &out"), tr("Zoom out at the pointer"))
        .keys({Qt::Key_Minus, QKeySequence::ZoomOut})
        .enabledIf(shell.hasImage())
        .run([zoomBy] { zoomBy(std::sqrt(0.5)); });
    actions.add("fit", tr("&Fit"), tr("Show the whole image"))
        .keys({Qt::Key_0, Qt::CTRL | Qt::Key_0})
        .enabledIf(shell.hasImage())
        .run([this] { m_canvas->fit(); });
    actions.add("actualSize", tr("&100 %"), tr("Show one image pixel on each screen pixel"))
        .keys({Qt::Key_1, Qt::CTRL | Qt::Key_1})
        .enabledIf(shell.hasImage())
        .run([this] { m_canvas->setZoom(1); });
}

void CanvasFeature::addOverlays(Shell& shell) {
    Actions& actions = shell.actions();
    shell.runAsToggle(actions.add("showRegions", tr("&Regions"), tr("Show the regions and objects over the image"))
                          .key(Qt::Key_M)
                          .enabledIf(shell.hasImage()),
                      [](ViewValues& values) -> bool& { return values.showRegions; });
    shell.runAsToggle(actions.add("tintRegions", tr("Tint the regions"), tr("Tint the regions, or only outline them"))
                          .key(Qt::SHIFT | Qt::Key_M)
                          .enabledIf(shell.hasImage()),
                      [](ViewValues& values) -> bool& { return values.tintRegions; });
    shell.runAsToggle(actions.add("showScaleBar", tr("Scale bar"), tr("Show a scale bar where the pixel size is known"))
                          .enabledIf(shell.hasImage()),
                      [](ViewValues& values) -> bool& { return values.showScaleBar; });
    shell.runAsToggle(actions
                          .add("showWarnings", tr("&Saturated and excluded pixels"),
                               tr("Show saturated pixels in red and excluded ones in blue"))
                          .key(Qt::Key_S)
                          .enabledIf(shell.hasImage()),
                      [](ViewValues& values) -> bool& { return values.showWarnings; });
}

} // namespace pixtally
