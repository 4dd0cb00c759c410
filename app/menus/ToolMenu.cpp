#include "app/menus/Menus.h"

#include <QMenu>

namespace pixtally {

void Menus::addToolMenu(Parts& parts, QMenu* menu) {
    ToolBox& tools = parts.work.tools;
    const auto addTool = [&](ToolKind kind, const char* id, const QString& text, const QString& tip, Qt::Key key) {
        parts.actions.add(menu, id, text, tip)
            .key(key)
            .enabledIf(parts.hasImage())
            .checkedIf([&tools, kind] { return tools.kind() == kind; })
            .run([&tools, kind] { tools.choose(kind); });
    };
    addTool(ToolKind::Select, "select", tr("&Select"), tr("Select, move and reshape regions"), Qt::Key_V);
    addTool(ToolKind::Brush, "brush", tr("&Brush"), tr("Paint the current region"), Qt::Key_B);
    addTool(ToolKind::Eraser, "eraser", tr("&Eraser"), tr("Erase from the current region"), Qt::Key_E);
    addTool(ToolKind::Rectangle, "rectangle", tr("&Rectangle"), tr("Draw a rectangle"), Qt::Key_R);
    addTool(ToolKind::Ellipse, "ellipse", tr("Ell&ipse"), tr("Draw an ellipse"), Qt::Key_O);
    addTool(ToolKind::Polygon, "polygon", tr("&Polygon"), tr("Draw a polygon, corner by corner"), Qt::Key_P);
    addTool(ToolKind::Lasso, "lasso", tr("&Lasso"), tr("Draw an outline freehand"), Qt::Key_L);
    addTool(ToolKind::Wand, "wand", tr("&Wand"), tr("Select connected pixels of similar value"), Qt::Key_W);
    addTool(ToolKind::Pan, "pan", tr("P&an"), tr("Drag the image"), Qt::Key_H);
    menu->addSeparator();

    const auto resizeBrush = [&view = parts.work.view](int direction) {
        view.change([direction](ViewValues& values) {
            const int step = std::max(1, values.brushSize / (direction > 0 ? 4 : 5));
            values.brushSize = std::clamp(values.brushSize + direction * step, 1, ViewValues::largestBrush);
        });
    };
    parts.actions.add(menu, "largerBrush", tr("Lar&ger brush"), tr("Make the brush and the eraser larger"))
        .key(Qt::Key_BracketRight)
        .run([resizeBrush] { resizeBrush(1); });
    parts.actions.add(menu, "smallerBrush", tr("S&maller brush"), tr("Make the brush and the eraser smaller"))
        .key(Qt::Key_BracketLeft)
        .run([resizeBrush] { resizeBrush(-1); });
}

} // namespace pixtally
