#include "app/tools/ToolFeature.h"

#include <QAction>
#include <QMenu>

namespace pixtally {

ToolFeature::ToolFeature(Shell& shell, ToolBox& tools) {
    addToolMenu(shell, tools);
    addUndo(shell, tools);
    shell.refreshActionsOn(tools, &ToolBox::changed);
}

void ToolFeature::addToolMenu(Shell& shell, ToolBox& tools) {
    QMenu* menu = shell.actions().addMenu("toolMenu", tr("&Tools"));
    const auto addTool = [&](ToolKind kind, const char* id, const QString& text, const QString& tip, Qt::Key key) {
        shell.actions()
            .add(menu, id, text, tip)
            .key(key)
            .enabledIf(shell.hasImage())
            .checkedIf([&tools, kind] { return tools.kind() == kind; })
            .run([&tools, kind] { tools.choose(kind); });
    };
    addTool(ToolKind::Select, "select", tr("&Select"), tr("Select, move and reshape regions"), Qt::Key_V);
    addTool(ToolKind::Brush, "brush", tr("&Brush"), tr("Paint the current region"), Qt::Key_B);
    addTool(ToolKind::Eraser, "eraser", tr("&Eraser"), tr("Erase from the current region"), Qt::Key_E);
    addTool(ToolKind::Rectangle, "rectangle", tr("&Rectangle"), tr("Draw a rectangle"), Qt::Key_R);
    addTool(ToolKind::Ellipse, "ellipse", tr("Ell&ipse"), tr("Draw an ellipse"), Qt::Key_O);
    addTool(ToolKind::Annulus, "annulus", tr("Ann&ulus"), tr("Draw a ring from its centre outwards"), Qt::Key_U);
    addTool(ToolKind::Polygon, "polygon", tr("&Polygon"), tr("Draw a polygon, corner by corner"), Qt::Key_P);
    addTool(ToolKind::Lasso, "lasso", tr("&Lasso"), tr("Draw an outline freehand"), Qt::Key_L);
    addTool(ToolKind::Wand, "wand", tr("&Wand"), tr("Select connected pixels of similar value"), Qt::Key_W);
    addTool(ToolKind::Line, "line", tr("Li&ne and ruler"), tr("Measure a length, and plot the values along it"),
            Qt::Key_I);
    addTool(ToolKind::Pan, "pan", tr("P&an"), tr("Drag the image"), Qt::Key_H);
    menu->addSeparator();

    const auto resizeBrush = [&view = shell.work().view](int direction) {
        view.change([direction](ViewValues& values) {
            const int step = std::max(1, values.brushSize / (direction > 0 ? 4 : 5));
            values.brushSize = std::clamp(values.brushSize + direction * step, 1, ViewValues::largestBrush);
        });
    };
    shell.actions()
        .add(menu, "largerBrush", tr("Lar&ger brush"), tr("Make the brush and the eraser larger"))
        .key(Qt::Key_BracketRight)
        .run([resizeBrush] { resizeBrush(1); });
    shell.actions()
        .add(menu, "smallerBrush", tr("S&maller brush"), tr("Make the brush and the eraser smaller"))
        .key(Qt::Key_BracketLeft)
        .run([resizeBrush] { resizeBrush(-1); });
}

void ToolFeature::addUndo(Shell& shell, ToolBox& tools) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    // A gesture in progress ends first, or its next move would bring back what was undone.
    QAction* undo = actions.add("undo", tr("&Undo"), tr("Undo the last change to the regions"))
                        .key(QKeySequence::Undo)
                        .enabledIf([&] { return document.history().canUndo() || tools.kind() == ToolKind::Polygon; })
                        .run([&] {
                            if (tools.tool().key(Qt::Key_Backspace)) // An unfinished polygon loses a corner.
                                return;
                            tools.tool().finish();
                            document.undo();
                        });
    QAction* redo = actions.add("redo", tr("&Redo"), tr("Redo the change that was undone"))
                        .keys({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})
                        .enabledIf([&] { return document.history().canRedo(); })
                        .run([&] {
                            tools.tool().finish();
                            document.redo();
                        });
    const auto nameSteps = [&history = document.history(), undo, redo] {
        undo->setText(history.canUndo() ? tr("&Undo: %1").arg(history.undoLabel()) : tr("&Undo"));
        redo->setText(history.canRedo() ? tr("&Redo: %1").arg(history.redoLabel()) : tr("&Redo"));
    };
    QObject::connect(&document, &Document::regionsChanged, undo, nameSteps);
    nameSteps();
}

} // namespace pixtally
