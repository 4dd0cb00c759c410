#pragma once

#include "core/stats/Settings.h"

namespace pixtally {

// What the names in the formulas of channels stand for, as far as that needs no image.
class FormulaScope {
public:
    // The processing outlives this. White has the value top, which only stains depend on.
    explicit FormulaScope(const Processing& processing, double top = 255);
    FormulaScope(const Processing& processing, const Frame& frame);

    const Processing& processing() const { return m_processing; }
    // Those of the stains, then the user's.
    const std::vector<Definition>& definitions() const { return m_definitions; }
    // Both are null for any other name, which is then that of a stored channel.
    const Definition* findDefinition(const std::string& name) const;
    const NamedInput* findInput(const std::string& name) const;

    // Of the frame that a name is read from, in Operands::frames. Empty for the frame itself.
    std::string keyOf(const FormulaNode& name) const;
    // Those that a formula uses, also through others, in their order.
    std::vector<Definition> definitionsUsedBy(const Formula& formula) const;
    // Calls visit for each node of the definitions and of the exclusion.
    void forEachNode(const std::function<void(const FormulaNode&)>& visit) const;

private:
    const Processing& m_processing;
    std::vector<Definition> m_definitions;
};

// Throws if the names of the inputs, stains and definitions clash, or if a definition uses itself or a later one.
void checkFormulaNames(const Processing& processing);
// Whether any formula needs more than the frame's own channels.
bool needsOperands(const Processing& processing);
// Whether each pixel's values follow from its own stored samples, so that a smaller level shows the same picture.
bool suitsAnyLevel(const Processing& processing);

} // namespace pixtally
