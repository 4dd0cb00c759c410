#pragma once

#include "core/stats/FormulaScope.h"
#include "core/stats/Term.h"

namespace pixtally {

// Turns formulas into terms on one frame, which has the operands that they need. It reads no pixels. It throws for a
// name that the frame lacks, and for a formula that is too large.
class FormulaBinder {
public:
    // Both outlive this.
    FormulaBinder(const Frame& frame, const Processing& processing) : m_frame(frame), m_scope(processing, frame) {}

    const FormulaScope& scope() const { return m_scope; }
    TermPtr termOf(const Formula& formula);
    // For one of the scope's. This is what later formulas see of it.
    TermPtr termOf(const Definition& definition);

private:
    TermPtr bind(const Formula& formula, const FormulaNode& node);
    TermPtr bindName(const Formula& formula, const FormulaNode& node);
    TermPtr bindFilter(const Formula& formula, const FormulaNode& node);
    Error unknownName(const Formula& formula, const FormulaNode& node, const Frame& frame) const;

    const Frame& m_frame;
    FormulaScope m_scope;
    std::map<std::string, TermPtr> m_defined;
    std::map<std::string, TermPtr> m_named; // By the frame's key and the channel.
};

} // namespace pixtally
