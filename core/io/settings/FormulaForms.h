#pragma once

#include "core/io/settings/ValueForms.h"

// The forms of the settings that define channels and columns. Parsing a formula throws an Error that names the mistake.
namespace pixtally {

ValueForm<Formula> formulaForm(FormulaUse use);
ValueForm<Definition> definitionForm(FormulaUse use);
ValueForm<NamedInput> inputForm();
ValueForm<Stains> stainsForm();
ValueForm<std::vector<std::string>> addedColumnsForm();
ValueForm<std::optional<std::array<double, 2>>> pairThresholdsForm();

} // namespace pixtally
