#include "app/channels/ChannelFeature.h"

#include "app/channels/ChannelPanel.h"
#include "app/channels/ChannelPresets.h"
#include "app/channels/StainCommands.h"
#include "app/text/ErrorText.h"
#include "core/stats/FormulaScope.h"

#include <QMainWindow>
#include <QMenu>

namespace pixtally {

ChannelFeature::ChannelFeature(Shell& shell) : m_panel(new ChannelPanel(shell.work())) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    addDisplayCommands(shell);
    addPresets(shell);
    actions.add("channels", tr("Channels and their colours"), tr("Go to the list of channels"))
        .key(Qt::Key_F9)
        .enabledIf(shell.hasImage())
        .run([&, this] {
            shell.reveal("channels");
            m_panel->setFocus(Qt::ShortcutFocusReason);
        });
    const auto isFormula = [&, this] { return isFormulaCurrent(work.document); };
    actions
        .add("editChannel", tr("Edit the formula…"),
             tr("Change the formula of the channel that is current in the list"))
        .button(tr("Edit"))
        .enabledIf(isFormula)
        .run([&, this] { editCurrent(shell); });
    actions.add("removeChannel", tr("Remove the formula"), tr("Remove the channel that is current in the list"))
        .button(tr("Remove"))
        .enabledIf(isFormula)
        .run([&, this] { removeCurrent(work); });
    QObject::connect(&m_panel->list(), &QTreeWidget::itemDoubleClicked, actions["editChannel"], &QAction::trigger,
                     Qt::QueuedConnection);
    shell.refreshActionsOn(m_panel->list(), &QTreeWidget::currentItemChanged);
    shell.refreshActionsOn(work.scene, &Scene::pictureChanged);
    m_panel->addButtons(actions);
    shell.addPanel("channels", tr("Channels"), m_panel);
}

void ChannelFeature::addDisplayCommands(Shell& shell) {
    Actions& actions = shell.actions();
    Workspace& work = shell.work();
    actions.add("automaticContrast", tr("&Automatic contrast"), tr("Let this frame decide the display contrast"))
        .key(Qt::Key_A)
        .enabledIf(shell.hasImage())
        .run([&] { work.scene.findContrastAnew(); });
    QMenu* maps = actions.addMenu("colorMapMenu", tr("&Colour map"));
    for (int index = 0; index < colorMapCount; ++index) {
        const auto map = static_cast<ColorMap>(index);
        actions
            .add(maps, QStringLiteral("colorMap%1").arg(index), ChannelPanel::colorMapTitles()[index],
                 tr("The colours of a single channel"))
            .checkedIf([&work, map] { return work.view.values().colorMap == map; })
            .run([&work, map] { work.view.change([map](ViewValues& values) { values.colorMap = map; }); });
    }
}

void ChannelFeature::addPresets(Shell& shell) {
    Actions& actions = shell.actions();
    QMenu* menu = actions.addMenu("addChannelMenu", tr("Add a channel"));
    const std::vector<ChannelEditor::Preset> presets = ChannelPresets::all({});
    for (std::size_t index = 0; index < presets.size(); ++index) {
        const ChannelEditor::Preset& preset = presets[index];
        if (!preset.name) {
            QMenu* stains = actions.addMenu("stainMenu", tr("Stains"));
            StainCommands::addTo(shell, stains);
            menu->addMenu(stains);
            menu->addSeparator();
        }
        actions.add(menu, preset.id, preset.title + u'…', preset.explanation)
            .enabledIf(shell.hasImage())
            .run([&shell, index] {
                shell.reveal("channels");
                ChannelEditor::run(shell.work(), ChannelPresets::all(shell.work().document.image()->axes)[index],
                                   &shell.window());
            });
    }
}

bool ChannelFeature::isFormulaCurrent(const Document& document) const {
    const std::optional<std::string> name = m_panel->list().currentName();
    const Processing& processing = document.settings().processing;
    return name &&
           (name->empty() ? processing.exclude.has_value() : FormulaScope(processing).findDefinition(*name) != nullptr);
}

void ChannelFeature::editCurrent(Shell& shell) const {
    Workspace& work = shell.work();
    const std::string name = m_panel->list().currentName().value_or("");
    const Settings before = work.document.settings();
    const FormulaScope scope(before.processing, *work.document.image()->frame);
    const Formula formula = name.empty() ? *before.processing.exclude : scope.findDefinition(name)->formula;
    // A stain's formula becomes the user's own, and so do the other two.
    const bool isStain =
        !name.empty() && std::ranges::count(before.processing.definitions, name, &Definition::name) == 0;
    if (isStain) {
        work.document.changeSettings([&](Settings& settings) {
            settings.processing.definitions = scope.definitions();
            settings.processing.stains.reset();
        });
    }
    ChannelEditor::run(work, ChannelPresets::typed(QString::fromStdString(formula.text()), name.empty()),
                       &shell.window(), name);
    if (isStain && work.document.settings().processing.definitions == scope.definitions())
        work.document.changeSettings([&](Settings& settings) { settings = before; });
}

void ChannelFeature::removeCurrent(Workspace& work) const {
    const std::string name = m_panel->list().currentName().value_or("");
    Settings settings = work.document.settings();
    Processing& processing = settings.processing;
    if (name.empty())
        processing.exclude.reset();
    else if (std::erase_if(processing.definitions, [&](const Definition& each) { return each.name == name; }) == 0)
        processing.stains.reset();
    const Processing& all = work.document.settings().processing;
    bool isInUse = false;
    FormulaScope(processing).forEachNode([&](const FormulaNode& node) {
        isInUse = isInUse || (FormulaScope(all).findDefinition(node.name) != nullptr &&
                              FormulaScope(processing).findDefinition(node.name) == nullptr);
    });
    if (isInUse) {
        work.messages.showProblem(
            tr("Another formula uses \"%1\". Change or remove that one first.").arg(QString::fromStdString(name)));
        return;
    }
    std::erase(settings.channels, name);
    ChannelEditor::dropUnusedInputs(processing);
    work.document.changeSettings([&](Settings& own) { own = settings; });
    work.view.change([&](ViewValues& view) { view.looks.erase(name); });
}

} // namespace pixtally
