#pragma once

#include "app/widgets/FormulaField.h"
#include "core/formula/Formula.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;
class QLabel;

namespace pixtally {

// Edits one formula, and has it tried out as it is typed. It accepts only one that has worked. Whoever opens it undoes
// the trials if it is rejected.
class FormulaDialog : public QDialog {
    Q_OBJECT

public:
    using Done = std::function<void(const std::optional<Error>& mistake)>;
    // Calls done at once or later, unless another trial begins first. It may also throw the mistake.
    using Trial = std::function<void(const Definition&, const Done& done)>;

    struct Setup {
        QString title;
        QString explanation;
        FormulaUse use = FormulaUse::Channel;
        std::optional<QString> name; // Missing for a formula that has none.
        QString formula;
        std::vector<std::string> names; // That it can use.
    };

    FormulaDialog(const Setup& setup, Trial trial, QWidget* parent);

    // Above the name, for choices that write the formula.
    void addChoiceRow(const QString& label, QWidget* field);
    void addButton(const QString& text, const std::function<void()>& pressed);
    FormulaField& field() const { return *m_field; }
    void accept() override;

private:
    void tryFormula();
    void showOutcome(const std::optional<Error>& mistake);

    FormulaUse m_use;
    Trial m_trial;
    QFormLayout* m_form;
    QLineEdit* m_name = nullptr;
    FormulaField* m_field;
    QLabel* m_outcome;
    QTimer m_pause;
    int m_choiceRows = 0;
    bool m_hasWorked = false;
    bool m_acceptsWhenDone = false;
};

} // namespace pixtally
