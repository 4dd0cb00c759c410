#include "app/canvas/Canvas.h"
#include "app/menus/Menus.h"
#include "app/panels/RegionPanel.h"

#include <QColorDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

void Menus::addRegionMenu(Parts& parts, QMenu* menu) {
    Actions& actions = parts.actions;
    Document& document = parts.work.document;
    actions.add(menu, "addRegion", tr("&New region"), tr("Start a new, empty region"))
        .keys({Qt::Key_N, QKeySequence::New})
        .enabledIf(parts.hasImage())
        .run([&] { RegionEdits(document).addEmpty(); });
    const auto addShape = [&](const char* id, const QString& text, Qt::Key key, ToolKind tool, const Shape& kind) {
        actions.add(menu, id, text, tr("Put a shape in the middle, to move with the arrow keys or by its coordinates"))
            .key(Qt::SHIFT | key)
            .enabledIf(parts.hasImage())
            .run([&parts, tool, kind] {
                parts.work.tools.choose(tool);
                RegionEdits(parts.work.document).addCentred(kind);
                parts.canvas->setFocus();
            });
    };
    addShape("addRectangle", tr("New &rectangle"), Qt::Key_R, ToolKind::Rectangle, RectangleShape());
    addShape("addEllipse", tr("New &ellipse"), Qt::Key_O, ToolKind::Ellipse, EllipseShape());
    actions.add(menu, "duplicate", tr("&Duplicate"), tr("Copy the selected regions"))
        .key(Qt::CTRL | Qt::Key_D)
        .enabledIf(parts.hasRegion())
        .run([&] { RegionEdits(document).duplicate(); });
    actions.add(menu, "deleteRegion", tr("De&lete"), tr("Delete the selected regions"))
        .key(Qt::Key_Delete)
        .enabledIf(parts.hasRegion())
        .run([&] { RegionEdits(document).remove(); });
    menu->addSeparator();

    actions.add(menu, "rename", tr("Rena&me"), tr("Rename the current region"))
        .key(Qt::Key_F2)
        .enabledIf(parts.hasRegion())
        .run([&] {
            reveal(parts.regions);
            parts.regions->renameCurrent();
        });
    actions.add(menu, "recolor", tr("&Colour…"), tr("Choose the current region's colour"))
        .enabledIf(parts.hasRegion())
        .run([&] {
            const Region current = *document.regions().current();
            if (const QColor color = QColorDialog::getColor(QColor(current.color), parts.window); color.isValid()) {
                document.edit(tr("Colour"), [&](RegionList& list) {
                    // 0 would mean that the region has no colour yet.
                    list.modify(current.id,
                                [&](Region& region) { region.color = std::max(color.rgb() & RGB_MASK, 1U); });
                });
            }
        });
    actions.add(menu, "coordinates", tr("C&oordinates"), tr("Type the current shape's position and size"))
        .key(Qt::Key_F4)
        .enabledIf([&] {
            return document.regions().current() != nullptr &&
                   std::holds_alternative<Shape>(document.regions().current()->geometry);
        })
        .run([&] {
            reveal(parts.regions);
            parts.regions->focusCoordinates();
        });
    actions
        .add(menu, "hide", tr("&Hide or show"), tr("Hide or show the selected regions; hidden ones are still measured"))
        .key(Qt::SHIFT | Qt::Key_H)
        .enabledIf(parts.hasRegion())
        .run([&] { RegionEdits(document).toggleVisible(); });
    actions
        .add(menu, "background", tr("Use as &background"),
             tr("Compare the other regions with this one: corrected mean and signal-to-noise"))
        .key(Qt::CTRL | Qt::Key_B)
        .enabledIf(parts.hasRegion())
        .checkedIf([&] { return document.regions().background() == document.regions().currentId(); })
        .run([&] { RegionEdits(document).toggleBackground(); });
    menu->addSeparator();

    const auto addCombination = [&](const char* id, const QString& text, const QString& tip, MaskOp op) {
        actions.add(menu, id, text, tip)
            .enabledIf([&document] { return document.selection().size() > 1; })
            .run([&document, op] { RegionEdits(document).combine(op); });
    };
    addCombination("union", tr("&Union"), tr("Make a region of the pixels in any selected region"), MaskOp::Add);
    addCombination("intersection", tr("&Intersection"), tr("Make a region of the pixels in all selected regions"),
                   MaskOp::Intersect);
    addCombination("difference", tr("Di&fference"),
                   tr("Make a region of the topmost selected region without the others"), MaskOp::Subtract);
    const auto addGrowth = [&](const char* id, const QString& text, const QString& tip, const QKeySequence& key,
                               int sign) {
        actions.add(menu, id, text, tip)
            .key(key)
            .enabledIf(parts.hasRegion())
            .run([&parts, tip, sign, distance = 3]() mutable {
                bool accepted = false;
                distance =
                    QInputDialog::getInt(parts.window, tip, tr("Distance in pixels:"), distance, 1, 1000, 1, &accepted);
                if (accepted)
                    parts.work.regionJobs.grow(sign * distance);
            });
    };
    addGrowth("grow", tr("&Grow…"), tr("Grow the selected regions"), Qt::CTRL | Qt::Key_G, 1);
    addGrowth("shrink", tr("&Shrink…"), tr("Shrink the selected regions"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, -1);
    menu->addSeparator();

    const auto addStep = [&](const char* id, const QString& text, const QString& tip, Qt::Key key, int step) {
        actions.add(menu, id, text, tip).key(key).enabledIf(parts.hasRegion()).run([&document, step] {
            const RegionList& list = document.regions();
            document.select(list.items()[(list.indexOf(list.currentId()) + step + list.count()) % list.count()]->id);
        });
    };
    addStep("nextRegion", tr("Ne&xt region"), tr("Make the next region current"), Qt::Key_J, 1);
    addStep("previousRegion", tr("&Previous region"), tr("Make the previous region current"), Qt::Key_K, -1);
}

} // namespace pixtally
