#include "app/tools/ToolBox.h"

#include "app/chart/Scale.h"
#include "app/tools/BrushTool.h"
#include "app/tools/DrawTool.h"
#include "app/tools/LineTool.h"
#include "app/tools/WandTool.h"

#include <QKeyEvent>

namespace pixtally {

ToolBox::ToolBox(Document& document, const ViewOptions& view, Tasks& tasks, const Scene& scene)
    : m_document(document), m_scene(scene) {
    m_tools.push_back(std::make_unique<SelectTool>(document));
    for (const MaskOp op : {MaskOp::Add, MaskOp::Subtract})
        m_tools.push_back(std::make_unique<BrushTool>(document, view, op));
    using enum DrawTool::Kind;
    for (const DrawTool::Kind kind : {Rectangle, Ellipse, Annulus, Polygon, Lasso})
        m_tools.push_back(std::make_unique<DrawTool>(document, kind));
    m_tools.push_back(std::make_unique<WandTool>(document, view, tasks, [this] { return automaticTolerance(); }));
    m_tools.push_back(std::make_unique<LineTool>(document));
    m_tools.push_back(std::make_unique<Tool>()); // The canvas does the panning.
    connect(&document, &Document::imageChanged, this, [this] { tool().finish(); });
}

void ToolBox::choose(ToolKind kind) {
    tool().finish();
    tool().leave();
    m_kind = kind;
    emit changed();
}

bool ToolBox::nudge(QPoint direction, const QKeyEvent& event) {
    const PlacedRegion* current = m_document.current();
    const std::optional<Shape> shape = m_document.currentShape();
    if (current == nullptr || (!shape && m_kind != ToolKind::Select))
        return false;
    if (!event.isAutoRepeat()) // A held key is one step to undo.
        m_keyGesture = newGesture();
    const QPoint by = direction * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
    if (shape && event.modifiers().testFlag(Qt::AltModifier)) {
        const Box box = boxOf(*shape);
        const Box resized{box.x, box.y, std::max(box.width + by.x(), 1.0), std::max(box.height + by.y(), 1.0)};
        RegionEdits(m_document).reshape(tr("Reshape"), current->region->id, fitted(*shape, resized), m_keyGesture);
    } else {
        RegionEdits(m_document).nudge(by.x(), by.y(), m_keyGesture);
    }
    return true;
}

double ToolBox::automaticTolerance() const {
    const ValueRange contrast = m_scene.picture().contrast().value_or(ValueRange{0, 1});
    return roundStep(contrast.high / 16 - contrast.low / 16);
}

} // namespace pixtally
