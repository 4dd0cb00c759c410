#pragma once

#include "app/widgets/FormulaDialog.h"
#include "app/workspace/Workspace.h"

#include <QCoreApplication>

class QComboBox;

namespace pixtally {

// The dialog for a channel's formula, or for the exclusion. The document shows each formula that works as it is typed,
// and is put back if the dialog is cancelled.
class ChannelEditor {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ChannelEditor)

public:
    // One drop-down list of a preset.
    struct Choice {
        QString label;
        QList<std::pair<QString, QString>> items; // A title, and what it puts in the formula.
        bool offersChannels = false;
        const char* inputName = nullptr; // With one, it offers files too.
        int first = 0;
    };

    // Writes a formula from choices, so that it needs no typing.
    struct Preset {
        const char* id = "";
        QString title;
        QString explanation;
        std::optional<QString> name; // Missing for the exclusion.
        std::vector<Choice> choices;
        std::function<QString(const QStringList& chosen)> formula;
    };

    // With a name, the preset's formula takes the place of that definition.
    static void run(Workspace& work, const Preset& preset, QWidget* parent, const std::string& replaced = {});
    // Without those that no formula uses.
    static void dropUnusedInputs(Processing& processing);

private:
    ChannelEditor(Workspace& work, const Preset& preset, QWidget* parent, const std::string& replaced);

    FormulaDialog::Setup setup() const;
    void addChoice(const Choice& choice);
    // What stands for it in a formula; empty if the user cancels.
    QString askForInput(const QString& suggestedName, bool isFolder);
    void writeFormula();
    void tryOut(const Definition& definition, const FormulaDialog::Done& done);
    Settings settingsWith(const Definition& definition) const;

    Workspace& m_work;
    const Preset& m_preset;
    std::string m_replaced;
    Settings m_before;
    ChannelLooks m_looksBefore;
    std::vector<NamedInput> m_inputs;
    FormulaDialog m_dialog;
    std::vector<QComboBox*> m_boxes;
};

} // namespace pixtally
