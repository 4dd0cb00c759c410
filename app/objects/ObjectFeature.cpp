#include "app/objects/ObjectFeature.h"

#include "app/objects/GatePanel.h"
#include "app/objects/ObjectColumnMenu.h"
#include "app/objects/StepsPanel.h"
#include "app/shell/FileDialogs.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

ObjectFeature::ObjectFeature(Shell& shell, ObjectFinder& finder, ObjectMarker& marker, ToolBox& tools)
    : m_shell(shell), m_finder(finder), m_marker(marker) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    QMenu* menu = actions.addMenu("objectMenu", tr("&Objects"));
    for (const auto add : {&ObjectFeature::addFinding, &ObjectFeature::addCorrections, &ObjectFeature::addGating,
                           &ObjectFeature::addExports}) {
        (this->*add)(menu);
        menu->addSeparator();
    }
    finder.findAgain(); // A new window may speak another language than the table's titles.
    m_panel = new ObjectPanel(work, finder, marker, actions);
    shell.addPanel("objects", tr("Objects"), m_panel);
    shell.addPanel("gate", tr("Gate"), new GatePanel(work.view, finder, marker, actions));
    shell.addPanel("objectSteps", tr("Finding"), new StepsPanel(work.document, finder, actions));
    shell.refreshActionsOn(marker, &ObjectMarker::changed);
    shell.offerTable([this] {
        const bool isShown = m_finder.isOn() && !m_panel->visibleRegion().isEmpty();
        return isShown ? std::optional(Shell::ShownTable{m_finder.snapshot(), shownKind()}) : std::nullopt;
    });
    QObject::connect(&finder, &ObjectFinder::switched, m_panel, [this] { showPanelsIfWanted(); });
    QObject::connect(&finder, &ObjectFinder::asked, m_panel, [this, &tools] {
        m_shell.reveal("objects");
        tools.choose(ToolKind::Select); // With the brush, a click on an object would paint.
    });
    QObject::connect(&marker, &ObjectMarker::selectionChanged, m_panel, [this] {
        if (m_marker.selected())
            m_shell.reveal("objects");
    });
}

void ObjectFeature::showPanelsIfWanted() {
    if (m_finder.isOn())
        m_shell.reveal("objects");
    for (const char* name : {"objects", "gate", "objectSteps"}) {
        if (!m_finder.isOn())
            m_shell.dock(name)->hide();
    }
}

void ObjectFeature::addFinding(QMenu* menu) {
    Actions& actions = m_shell.actions();
    actions
        .add(menu, "findObjects", tr("&Find objects"),
             tr("Count and measure the separate patches of the picked values; without a pick, of those above Otsu's "
                "threshold"))
        .key(Qt::Key_F10)
        .enabledIf(m_shell.hasImage())
        .run([this] { m_finder.findByThreshold(); });
    actions.add(menu, "importLabels", tr("&Import label image…"), tr("Take each value of a label image as an object"))
        .enabledIf(m_shell.hasImage())
        .run([this] {
            if (const QString path = FileDialogs(&m_shell.window()).image(tr("Import label image")); !path.isEmpty())
                m_finder.importLabels(path);
        });
    actions.add(menu, "regionsAsObjects", tr("Regions as objects"), tr("Measure the shape of each region"))
        .enabledIf(m_shell.hasImage())
        .run([this] { m_finder.useRegions(); });
    actions
        .add(menu, "objectSteps", tr("&Split, fill, grow, rings…"),
             tr("Choose how objects are found: holes, splitting, growing and a local background"))
        .enabledIf(m_isOn)
        .run([this] { m_shell.reveal("objectSteps"); });
    actions.add(menu, "hideObjects", tr("Close the objects"), tr("Stop finding objects")).enabledIf(m_isOn).run([this] {
        m_finder.turnOff();
    });
}

void ObjectFeature::addCorrections(QMenu* menu) {
    Actions& actions = m_shell.actions();
    const auto hasSelection = [this] { return m_marker.selected().has_value(); };
    actions.add(menu, "dropObject", tr("&Drop the object"), tr("Leave the selected object out; Undo brings it back"))
        .key(Qt::Key_D)
        .enabledIf(hasSelection)
        .run([this] { m_finder.drop(m_marker.selected().value_or(0)); });
    actions.add(menu, "restoreObjects", tr("Restore dropped objects"), tr("Bring back all objects that were dropped"))
        .enabledIf([this] { return !m_shell.work().document.regions().dropped().empty(); })
        .run([this] { m_finder.restoreDropped(); });
    actions.add(menu, "objectToRegion", tr("Make a &region of the object"), tr("Make a region of the selected object"))
        .enabledIf(hasSelection)
        .run([this] { m_finder.makeRegions({m_marker.selected().value_or(0)}); });
}

void ObjectFeature::addGating(QMenu* menu) {
    Actions& actions = m_shell.actions();
    const auto hasGate = [this] { return !m_marker.gate().empty(); };
    actions
        .add(menu, "showGate", tr("&Gate on a chart"),
             tr("Chart the objects' columns, and choose objects by dragging there"))
        .key(Qt::Key_G)
        .enabledIf(m_isOn)
        .run([this] { m_shell.reveal("gate"); });
    actions
        .add(menu, "keepGate", tr("&Keep only the lit objects"),
             tr("Keep only the objects in the gate, here and in other frames and files"))
        .button(tr("Keep"))
        .enabledIf(hasGate)
        .run([this] { m_marker.keepGate(); });
    actions.add(menu, "keepAllObjects", tr("Keep &all objects again"), tr("Remove the gates that were kept"))
        .button(tr("All again"))
        .enabledIf([this] { return forObjects(m_shell.work().document.settings()).rows.keep.has_value(); })
        .run([this] { m_finder.keepWhere(std::nullopt); });
    actions
        .add(menu, "gateToRegions", tr("Make regions of the lit objects"),
             tr("Make a region of each object in the gate; without a gate, of every object"))
        .enabledIf([this] {
            return m_marker.marks() &&
                   (m_marker.gate().empty() ? m_marker.marks()->plane->count() : m_marker.marks()->litCount) > 0;
        })
        .run([this] { m_finder.makeRegions(m_marker.gated()); });
    actions.add(menu, "clearGate", tr("Clear the gate"), tr("Stop lighting up objects")).enabledIf(hasGate).run([this] {
        m_marker.setGate({});
    });
    m_shell.runAsToggle(actions
                            .add(menu, "gateTrim", tr("Chart without outliers"),
                                 tr("Leave the lowest and the highest percent off the axes"))
                            .button(tr("Trim"))
                            .enabledIf(m_isOn),
                        [](ViewValues& view) -> bool& { return view.objects.isTrimmed; });
    m_shell.runAsToggle(actions
                            .add(menu, "gateDensity", tr("Chart as density"),
                                 tr("Show two columns as a density, as is always done for many objects"))
                            .button(tr("Density"))
                            .enabledIf(m_isOn),
                        [](ViewValues& view) -> bool& { return view.objects.asDensity; });
}

void ObjectFeature::addExports(QMenu* menu) {
    Actions& actions = m_shell.actions();
    Workspace& work = m_shell.work();
    QMenu* columns = actions.addMenu("objectColumnMenu", tr("Columns"));
    new ObjectColumnMenu(work, columns);
    menu->addMenu(columns);
    actions
        .add(menu, "objectSummary", tr("Su&mmary"),
             tr("Show the count, the count per area and the means of each region"))
        .enabledIf(m_isOn)
        .checkedIf([this] { return m_panel != nullptr && m_panel->showsSummary(); })
        .run([this] {
            m_panel->setShowsSummary(!m_panel->showsSummary());
            m_shell.reveal("objects");
        });
    m_shell.runWithTarget(actions
                              .add(menu, "exportObjects", tr("&Export the table…"),
                                   tr("Write the objects, or their summary if that is shown, as CSV or JSON"))
                              .enabledIf(m_isOn),
                          tr("Export objects"), "-objects", tableEndings(), [this, &work](const QString& path) {
                              work.exporter.exportTable(path, shownKind(), m_finder.snapshot());
                          });
    m_shell.runWithTarget(actions
                              .add(menu, "exportObjectLabels", tr("Export as &label image…"),
                                   tr("Write the objects as one image, each with its number"))
                              .enabledIf(m_isOn),
                          tr("Export label image"), "-objects", {"tif", "png"},
                          [this](const QString& path) { m_finder.exportLabels(path); });
}

} // namespace pixtally
