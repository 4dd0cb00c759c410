#include "core/stats/FormulaScope.h"

#include <set>

namespace pixtally {
namespace {

void visitNodes(const FormulaNode& node, const std::function<void(const FormulaNode&)>& visit) {
    visit(node);
    for (const FormulaNode& argument : node.arguments)
        visitNodes(argument, visit);
}

} // namespace

FormulaScope::FormulaScope(const Processing& processing, double top) : m_processing(processing) {
    if (processing.stains)
        m_definitions = processing.stains->definitions(top);
    m_definitions.insert(m_definitions.end(), processing.definitions.begin(), processing.definitions.end());
}

FormulaScope::FormulaScope(const Processing& processing, const Frame& frame)
    : FormulaScope(processing, whiteOf(frame)) {}

const Definition* FormulaScope::findDefinition(const std::string& name) const {
    const auto found = std::ranges::find(m_definitions, name, &Definition::name);
    return found != m_definitions.end() ? &*found : nullptr;
}

const NamedInput* FormulaScope::findInput(const std::string& name) const {
    const auto found = std::ranges::find(m_processing.inputs, name, &NamedInput::name);
    return found != m_processing.inputs.end() ? &*found : nullptr;
}

std::string FormulaScope::keyOf(const FormulaNode& name) const {
    if (findInput(name.name) != nullptr)
        return nameInFormula(name.name) + name.frame.text();
    // On another frame, a defined channel needs operands of its own.
    const bool isDefined = name.frame.kind != FrameChoice::Kind::Own && findDefinition(name.name) != nullptr;
    return name.frame.text() + (isDefined ? name.name : std::string());
}

std::vector<Definition> FormulaScope::definitionsUsedBy(const Formula& formula) const {
    std::set<std::string> names;
    const auto note = [&](const FormulaNode& node) { names.insert(node.name); };
    formula.forEachName(note);
    std::vector<Definition> used;
    for (auto definition = m_definitions.rbegin(); definition != m_definitions.rend(); ++definition) {
        if (names.contains(definition->name)) {
            definition->formula.forEachName(note);
            used.insert(used.begin(), *definition);
        }
    }
    return used;
}

void FormulaScope::forEachNode(const std::function<void(const FormulaNode&)>& visit) const {
    for (const Definition& definition : m_definitions)
        visitNodes(definition.formula.root(), visit);
    if (m_processing.exclude)
        visitNodes(m_processing.exclude->root(), visit);
}

void checkFormulaNames(const Processing& processing) {
    const FormulaScope scope(processing);
    checkDefinitions(scope.definitions());
    for (const NamedInput& input : processing.inputs) {
        checkChannelName(input.name);
        if (scope.findDefinition(input.name) != nullptr || scope.findInput(input.name) != &input)
            throw Error(ErrorCode::FormulaNameTaken, {input.name});
    }
}

bool needsOperands(const Processing& processing) {
    if (processing.definitions.empty() && !processing.exclude)
        return false;
    const FormulaScope scope(processing);
    bool needs = false;
    scope.forEachNode([&](const FormulaNode& node) {
        needs = needs || node.kind == FormulaNode::Kind::Reduction ||
                (node.kind == FormulaNode::Kind::Name && !scope.keyOf(node).empty());
    });
    return needs;
}

bool suitsAnyLevel(const Processing& processing) {
    bool suits = !processing.filter && !processing.bayer && !needsOperands(processing);
    FormulaScope(processing).forEachNode([&](const FormulaNode& node) {
        suits = suits && node.kind <= FormulaNode::Kind::Operation && node.op != Op::X && node.op != Op::Y;
    });
    return suits;
}

} // namespace pixtally
