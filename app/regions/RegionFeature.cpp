#include "app/regions/RegionFeature.h"

#include "app/regions/RegionFileCommands.h"
#include "app/regions/ScopeCommands.h"

#include <QColorDialog>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

RegionFeature::RegionFeature(Shell& shell, RegionJobs& jobs, ToolBox& tools) {
    QMenu* menu = shell.actions().addMenu("regionMenu", tr("&Regions"));
    addMakingCommands(shell, menu, tools);
    menu->addSeparator();
    addPropertyCommands(shell, menu);
    ScopeCommands::addTo(shell, menu);
    menu->addSeparator();
    addCombiningCommands(shell, menu, jobs);
    menu->addSeparator();
    addSteppingCommands(shell, menu);
    addFillingCommands(shell);
    RegionFileCommands::addTo(shell, jobs);
    m_panel = new RegionPanel(shell.work().document, shell.actions(), menu);
    shell.addPanel("regions", tr("Regions"), m_panel);
}

void RegionFeature::addMakingCommands(Shell& shell, QMenu* menu, ToolBox& tools) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    actions.add(menu, "addRegion", tr("&New region"), tr("Start a new, empty region"))
        .keys({Qt::Key_N, QKeySequence::New})
        .enabledIf(shell.hasImage())
        .run([&] { RegionEdits(document).addEmpty(); });
    const auto addShape = [&](const char* id, const QString& text, Qt::Key key, ToolKind tool, const Shape& kind) {
        actions.add(menu, id, text, tr("Put a shape in the middle, to move with the arrow keys or by its coordinates"))
            .key(Qt::SHIFT | key)
            .enabledIf(shell.hasImage())
            .run([&shell, &tools, tool, kind] {
                tools.choose(tool);
                RegionEdits(shell.work().document).addCentred(kind);
                shell.window().centralWidget()->setFocus();
            });
    };
    addShape("addRectangle", tr("New &rectangle"), Qt::Key_R, ToolKind::Rectangle, RectangleShape());
    addShape("addEllipse", tr("New &ellipse"), Qt::Key_O, ToolKind::Ellipse, EllipseShape());
    addShape("addAnnulus", tr("New &annulus"), Qt::Key_U, ToolKind::Annulus, EllipseShape{{0, 0, 2, 2}, {0, 1, 1}});
    actions.add(menu, "duplicate", tr("&Duplicate"), tr("Copy the selected regions"))
        .key(Qt::CTRL | Qt::Key_D)
        .enabledIf(shell.hasRegion())
        .run([&] { RegionEdits(document).duplicate(); });
    actions.add(menu, "deleteRegion", tr("De&lete"), tr("Delete the selected regions"))
        .key(Qt::Key_Delete)
        .enabledIf(shell.hasRegion())
        .run([&] { RegionEdits(document).remove(); });
}

void RegionFeature::addPropertyCommands(Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    actions.add(menu, "rename", tr("Rena&me"), tr("Rename the current region"))
        .key(Qt::Key_F2)
        .enabledIf(shell.hasRegion())
        .run([&, this] {
            shell.reveal("regions");
            m_panel->renameCurrent();
        });
    actions.add(menu, "recolor", tr("&Colour…"), tr("Choose the current region's colour"))
        .enabledIf(shell.hasRegion())
        .run([&] {
            const Region current = *document.regions().current();
            if (const QColor color = QColorDialog::getColor(QColor(current.color), &shell.window()); color.isValid()) {
                document.edit(tr("Colour"), [&](RegionList& list) {
                    // 0 would mean that the region has no colour yet.
                    list.modify(current.id,
                                [&](Region& region) { region.color = std::max(color.rgb() & RGB_MASK, 1U); });
                });
            }
        });
    actions.add(menu, "coordinates", tr("C&oordinates"), tr("Type the current shape's position and size"))
        .key(Qt::Key_F4)
        .enabledIf([&] { return document.currentShape().has_value(); })
        .run([&, this] {
            shell.reveal("regions");
            m_panel->focusCoordinates();
        });
    actions
        .add(menu, "hide", tr("&Hide or show"), tr("Hide or show the selected regions; hidden ones are still measured"))
        .key(Qt::SHIFT | Qt::Key_H)
        .enabledIf(shell.hasRegion())
        .run([&] { RegionEdits(document).toggleVisible(); });
    actions
        .add(menu, "background", tr("Use as &background"),
             tr("Compare the other regions with this one: corrected mean and signal-to-noise"))
        .key(Qt::CTRL | Qt::Key_B)
        .enabledIf(shell.hasRegion())
        .checkedIf([&] { return document.regions().background() == document.regions().currentId(); })
        .run([&] { RegionEdits(document).toggleBackground(); });
}

void RegionFeature::addCombiningCommands(Shell& shell, QMenu* menu, RegionJobs& jobs) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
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
    const auto addGrowth = [&](const char* id, const QString& text, const QString& title, const QString& tip,
                               const QKeySequence& key, int sign) {
        actions.add(menu, id, text, tip)
            .key(key)
            .enabledIf(shell.hasRegion())
            .run([&shell, &jobs, title, sign, distance = 3]() mutable {
                bool accepted = false;
                distance = QInputDialog::getInt(&shell.window(), title, tr("Distance in pixels:"), distance, 1, 1000, 1,
                                                &accepted);
                if (accepted)
                    jobs.grow(sign * distance);
            });
    };
    addGrowth("grow", tr("&Grow…"), tr("Grow"), tr("Grow the selected regions"), Qt::CTRL | Qt::Key_G, 1);
    addGrowth("shrink", tr("&Shrink…"), tr("Shrink"), tr("Shrink the selected regions"),
              Qt::CTRL | Qt::SHIFT | Qt::Key_G, -1);
}

void RegionFeature::addSteppingCommands(Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    const auto addStep = [&](const char* id, const QString& text, const QString& tip, Qt::Key key, int step) {
        actions.add(menu, id, text, tip).key(key).enabledIf(shell.hasRegion()).run([&document, step] {
            const RegionList& list = document.regions();
            document.select(list.items()[(list.indexOf(list.currentId()) + step + list.count()) % list.count()]->id);
        });
    };
    addStep("nextRegion", tr("Ne&xt region"), tr("Make the next region current"), Qt::Key_J, 1);
    addStep("previousRegion", tr("&Previous region"), tr("Make the previous region current"), Qt::Key_K, -1);
}

void RegionFeature::addFillingCommands(Shell& shell) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    actions.add("selectAll", tr("Select &all"), tr("Fill the current region with the whole image"))
        .key(QKeySequence::SelectAll)
        .enabledIf(shell.hasImage())
        .run([&] { RegionEdits(document).selectAll(); });
    actions.add("invert", tr("&Invert"), tr("Swap the inside and the outside of the current region"))
        .key(Qt::CTRL | Qt::Key_I)
        .enabledIf(shell.hasImage())
        .run([&] { RegionEdits(document).invert(); });
    actions.add("clear", tr("C&lear"), tr("Empty the current region"))
        .key(Qt::CTRL | Qt::SHIFT | Qt::Key_A)
        .enabledIf(shell.hasRegion())
        .run([&] { RegionEdits(document).clear(); });
}

} // namespace pixtally
