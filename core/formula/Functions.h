#pragma once

#include "core/formula/Formula.h"

namespace pixtally {

// One of the functions that a formula can call.
struct Function {
    std::string_view usage; // Such as "clip(v, lo, hi)".
    FormulaNode form;       // A call without its arguments.

    // Nothing if the arguments do not suit it.
    std::optional<FormulaNode> callWith(std::vector<FormulaNode> arguments) const;
    // In no language.
    std::string usageWithLimits() const;
};

// Null if there is none.
const Function* findFunction(std::string_view name, FormulaUse use);

} // namespace pixtally
