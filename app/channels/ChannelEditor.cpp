#include "app/channels/ChannelEditor.h"

#include "app/shell/FileDialogs.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"
#include "core/stats/FormulaScope.h"

#include <QComboBox>
#include <QFileInfo>

namespace pixtally {
namespace {

QString written(const std::string& name) {
    return QString::fromStdString(nameInFormula(name));
}

// A single channel goes by its number, which suits files that name it otherwise.
std::vector<std::string> operandNames(const Document& document) {
    std::vector<std::string> names;
    const Frame& frame = *document.image()->measured;
    Processing unsplit = document.effectiveSettings().processing;
    unsplit.bayer.reset();
    for (const ChannelInfo& channel : availableChannels(frame, unsplit))
        names.push_back(channel.kind == ChannelInfo::Kind::Stored && frame.channels.size() == 1 ? "c0" : channel.name);
    return names;
}

std::string unusedName(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number)
        name = wanted + std::to_string(number);
    return name;
}

bool holdsSeveralFrames(const QString& path) try {
    return isFolderOfImages(path) || ImageFile(path).frameCount() > 1;
} catch (const Error&) {
    return false; // Trying the formula says what is wrong.
}

} // namespace

void ChannelEditor::run(Workspace& work, const Preset& preset, QWidget* parent, const std::string& replaced) {
    ChannelEditor editor(work, preset, parent, replaced);
    if (editor.m_dialog.exec() == QDialog::Accepted)
        return;
    work.loader.dropFormulaChange();
    work.document.changeSettings([&](Settings& settings) { settings = editor.m_before; });
    work.view.change([&](ViewValues& view) { view.looks = editor.m_looksBefore; });
}

void ChannelEditor::dropUnusedInputs(Processing& processing) {
    std::set<std::string> used;
    FormulaScope(processing).forEachNode([&](const FormulaNode& node) { used.insert(node.name); });
    std::erase_if(processing.inputs, [&](const NamedInput& input) { return !used.contains(input.name); });
}

ChannelEditor::ChannelEditor(Workspace& work, const Preset& preset, QWidget* parent, const std::string& replaced)
    : m_work(work), m_preset(preset), m_replaced(replaced), m_before(work.document.settings()),
      m_looksBefore(work.view.values().looks), m_inputs(m_before.processing.inputs),
      m_dialog(setup(), std::bind_front(&ChannelEditor::tryOut, this), parent) {
    for (const Choice& choice : preset.choices)
        addChoice(choice);
    writeFormula();
    if (preset.choices.empty())
        m_dialog.addButton(tr("Insert an &image…"), [this] { m_dialog.field().insert(askForInput("input", false)); });
}

FormulaDialog::Setup ChannelEditor::setup() const {
    FormulaDialog::Setup setup{
        .title = m_preset.title, .explanation = m_preset.explanation, .names = operandNames(m_work.document)};
    for (const NamedInput& input : m_inputs)
        setup.names.push_back(input.name);
    if (m_preset.name)
        setup.name = QString::fromStdString(m_replaced.empty() ? unusedName(m_preset.name->toStdString(), setup.names)
                                                               : m_replaced);
    return setup;
}

void ChannelEditor::addChoice(const Choice& choice) {
    auto* box = new QComboBox;
    box->setObjectName(QStringLiteral("choice%1").arg(m_boxes.size()));
    for (const auto& [title, text] : choice.items)
        box->addItem(title, text);
    for (const std::string& name : choice.offersChannels ? operandNames(m_work.document) : std::vector<std::string>())
        box->addItem(QString::fromStdString(name), written(name));
    const int first = std::min(choice.first, box->count() - 1);
    if (choice.inputName != nullptr)
        box->addItems({tr("Another image…"), tr("A folder of frames…")});
    box->setCurrentIndex(first);
    QObject::connect(box, &QComboBox::activated, &m_dialog, [this, box, first, name = choice.inputName](int index) {
        if (!box->itemData(index).isValid()) {
            const QString input = askForInput(name, index + 1 == box->count());
            if (!input.isEmpty())
                box->insertItem(box->count() - 2, QFileInfo(QString::fromStdString(m_inputs.back().path)).fileName(),
                                input);
            box->setCurrentIndex(input.isEmpty() ? first : box->count() - 3);
        }
        writeFormula();
    });
    m_dialog.addChoiceRow(choice.label, box);
    m_boxes.push_back(box);
}

QString ChannelEditor::askForInput(const QString& suggestedName, bool isFolder) {
    const FileDialogs dialogs(&m_dialog);
    const QString path = isFolder ? dialogs.folder(m_preset.title) : dialogs.image(m_preset.title);
    if (path.isEmpty())
        return {};
    std::vector<std::string> taken = operandNames(m_work.document);
    for (const NamedInput& input : m_inputs)
        taken.push_back(input.name);
    const QString name =
        written(m_inputs
                    .emplace_back(NamedInput{unusedName(suggestedName.toStdString(), taken),
                                             companionPattern(path, m_work.document.image()->path).toStdString()})
                    .name);
    m_dialog.field().addWords({name});
    // Several darks or flats are made to be combined.
    const bool isCalibration = suggestedName == u"dark" || suggestedName == u"flat";
    return isCalibration && holdsSeveralFrames(path) ? QStringLiteral("median_over(%1, frames)").arg(name) : name;
}

void ChannelEditor::writeFormula() {
    QStringList chosen;
    for (const QComboBox* box : m_boxes)
        chosen.append(box->currentData().toString());
    m_dialog.field().setText(m_preset.formula(chosen));
}

Settings ChannelEditor::settingsWith(const Definition& definition) const {
    Settings settings = m_before;
    Processing& processing = settings.processing;
    processing.inputs = m_inputs;
    if (!m_preset.name) {
        processing.exclude = definition.formula;
    } else if (const auto old = std::ranges::find(processing.definitions, m_replaced, &Definition::name);
               old != processing.definitions.end()) {
        *old = definition;
        for (std::vector<std::string>* names : {&settings.channels, &settings.pair.channels})
            std::ranges::replace(*names, m_replaced, definition.name);
        if (settings.threshold && settings.threshold->channel == m_replaced)
            settings.threshold->channel = definition.name;
    } else {
        // Whoever has set the switches keeps measuring what they chose.
        const bool hasChosen =
            std::ranges::any_of(m_looksBefore, [](const auto& look) { return look.second.shown.has_value(); });
        if (hasChosen && settings.channels.empty() && !processing.definesChannels() && !processing.bayer) {
            for (const Channel& channel : m_work.document.image()->frame->channels)
                settings.channels.push_back(channel.name);
        }
        processing.definitions.push_back(definition);
        if (!settings.channels.empty() && !processing.bayer)
            settings.channels.push_back(definition.name);
    }
    dropUnusedInputs(processing);
    return settings;
}

void ChannelEditor::tryOut(const Definition& definition, const FormulaDialog::Done& done) {
    ChannelLooks looks = m_looksBefore;
    if (m_preset.name) {
        looks[definition.name] = lookOf(looks, m_replaced);
        looks[definition.name].contrast.reset();
    }
    if (m_preset.name && m_replaced.empty()) { // A new channel is shown alone.
        for (auto& [name, look] : looks)
            look.shown.reset();
    }
    m_work.loader.changeFormulas(settingsWith(definition),
                                 [&view = m_work.view, looks, done](const std::optional<Error>& mistake) {
                                     if (!mistake)
                                         view.change([&](ViewValues& values) { values.looks = looks; });
                                     done(mistake);
                                 });
}

} // namespace pixtally
