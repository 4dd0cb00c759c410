#pragma once

#include "app/display/ViewOptions.h"
#include "app/tasks/Tasks.h"
#include "app/tools/Tool.h"
#include "app/workspace/Scene.h"

class QKeyEvent;

namespace pixtally {

enum class ToolKind : std::uint8_t {
    Select,
    Brush,
    Eraser,
    Rectangle,
    Ellipse,
    Annulus,
    Polygon,
    Lasso,
    Wand,
    Line,
    Pan
};

// The tools, and which of them is in hand.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Document& document, const ViewOptions& view, Tasks& tasks, const Scene& scene);

    ToolKind kind() const { return m_kind; }
    Tool& tool() const { return *m_tools[static_cast<std::size_t>(m_kind)]; }
    void choose(ToolKind kind);

    // What an arrow key does: moves the current shape, by ten pixels with Shift, or with Alt resizes it. A painted
    // region moves under the select tool only. False if there is nothing to move.
    bool nudge(QPoint direction, const QKeyEvent& event);

    // A round number near a tenth of the display contrast.
    double automaticTolerance() const;

signals:
    void changed();

private:
    Document& m_document;
    const Scene& m_scene;
    std::vector<std::unique_ptr<Tool>> m_tools; // By kind.
    ToolKind m_kind = ToolKind::Brush;
    GestureId m_keyGesture = 0;
};

} // namespace pixtally
