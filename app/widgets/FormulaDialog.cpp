#include "app/widgets/FormulaDialog.h"

#include "app/text/ErrorText.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace pixtally {
namespace {

QLabel* wrappedLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

} // namespace

FormulaDialog::FormulaDialog(const Setup& setup, Trial trial, QWidget* parent)
    : QDialog(parent), m_use(setup.use), m_trial(std::move(trial)), m_form(new QFormLayout), m_field(new FormulaField),
      m_outcome(wrappedLabel({})) {
    setWindowTitle(setup.title);
    m_field->setObjectName("formula");
    m_field->setAccessibleName(tr("Formula"));
    m_field->setText(setup.formula);
    QStringList words;
    for (const std::string& name : setup.names)
        words.append(QString::fromStdString(nameInFormula(name)));
    for (const std::string& function : formulaFunctions(setup.use))
        words.append(QString::fromStdString(function));
    m_field->addWords(words);
    if (setup.name) {
        m_form->addRow(tr("&Name"), m_name = new QLineEdit(*setup.name));
        m_name->setObjectName("formulaName");
    }
    m_form->addRow(tr("&Formula"), m_field);
    m_outcome->setObjectName("formulaOutcome");
    m_outcome->setMinimumHeight(3 * fontMetrics().height());
    m_form->addRow(QString(), m_outcome);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(wrappedLabel(setup.explanation));
    column->addLayout(m_form);
    column->addWidget(buttons);
    setMinimumWidth(66 * fontMetrics().horizontalAdvance(u'0'));
    m_field->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &FormulaDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, &m_pause, &QTimer::stop);
    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &FormulaDialog::tryFormula);
    for (const QLineEdit* line : findChildren<QLineEdit*>()) {
        connect(line, &QLineEdit::textChanged, this, [this] {
            m_hasWorked = m_acceptsWhenDone = false;
            m_pause.start();
        });
    }
    m_pause.start();
}

void FormulaDialog::addChoiceRow(const QString& label, QWidget* field) {
    field->setAccessibleName(label);
    m_form->insertRow(m_choiceRows++, label, field);
}

void FormulaDialog::addButton(const QString& text, const std::function<void()>& pressed) {
    connect(findChild<QDialogButtonBox*>()->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            pressed);
}

void FormulaDialog::accept() {
    if (m_hasWorked) {
        QDialog::accept();
        return;
    }
    m_acceptsWhenDone = true;
    tryFormula();
}

void FormulaDialog::tryFormula() {
    m_pause.stop();
    m_field->markMistake(std::nullopt);
    m_outcome->setText(m_field->text().trimmed().isEmpty() ? QString() : tr("Working…"));
    if (m_outcome->text().isEmpty())
        return;
    try {
        const std::string name = m_name != nullptr ? m_name->text().trimmed().toStdString() : std::string();
        if (m_name != nullptr && (m_use == FormulaUse::Channel || name.empty()))
            checkChannelName(name);
        m_trial({name, Formula::parse(m_field->text().toStdString(), m_use)},
                [dialog = QPointer(this)](const std::optional<Error>& mistake) {
                    if (dialog && !dialog->m_pause.isActive())
                        dialog->showOutcome(mistake);
                });
    } catch (const Error& mistake) {
        showOutcome(mistake);
    }
}

void FormulaDialog::showOutcome(const std::optional<Error>& mistake) {
    m_hasWorked = !mistake;
    // It may be in another formula that uses this one.
    const bool isHere = mistake && isAboutAPlaceInAFormula(mistake->code()) &&
                        mistake->arguments()[0] == m_field->text().trimmed().toStdString();
    m_field->markMistake(isHere ? std::optional(std::stoi(mistake->arguments()[1])) : std::nullopt);
    m_outcome->setText(!mistake ? QString() : isHere ? causeText(*mistake) : errorText(*mistake));
    if (std::exchange(m_acceptsWhenDone, false) && m_hasWorked)
        QDialog::accept();
}

} // namespace pixtally
