#include "core/formula/Formula.h"

#include "core/formula/FormulaParser.h"

#include <array>
#include <charconv>
#include <set>

namespace pixtally {
namespace {

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(formulaSpaces);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(formulaSpaces) + 1 - first);
}

bool isKeyword(const std::string& name) {
    return std::set<std::string>{"x", "y", "nan", "and", "or", "not"}.contains(name);
}

void visitNames(const FormulaNode& node, const std::function<void(const FormulaNode&)>& visit) {
    if (node.kind == FormulaNode::Kind::Name)
        visit(node);
    for (const FormulaNode& argument : node.arguments)
        visitNames(argument, visit);
}

} // namespace

std::string FrameChoice::text() const {
    if (kind == Kind::Own)
        return {};
    const char* sign = kind == Kind::Relative && number >= 0 ? "+" : "";
    return '[' + (kind == Kind::Named ? nameInFormula(name) : sign + std::to_string(number)) + ']';
}

Formula Formula::parse(std::string_view text, FormulaUse use) {
    text = trimmed(text);
    if (text.size() > maxFormulaLength)
        throw Error(ErrorCode::FormulaTooLong, {std::to_string(maxFormulaLength)});
    return {std::string(text), std::make_shared<const FormulaNode>(parseFormula(text, use))};
}

Error Formula::mistakeAt(const FormulaNode& node, ErrorCode code, std::vector<std::string> more) const {
    return formulaMistake(m_text, node.place, code, std::move(more));
}

void Formula::forEachName(const std::function<void(const FormulaNode&)>& visit) const {
    visitNames(*m_root, visit);
}

Definition Definition::parse(std::string_view text, FormulaUse use) {
    text = trimmed(text);
    const bool isBraced = text.starts_with('{');
    std::size_t end = isBraced ? 0 : std::min(text.find_first_of("=<>!+*/^()[]{},"), text.size());
    const std::string name = isBraced ? bracedName(text, end).value_or("") : std::string(trimmed(text.substr(0, end)));
    const std::string_view rest = trimmed(text.substr(end));
    if (name.empty() || !rest.starts_with('=') || rest.starts_with("=="))
        throw Error(ErrorCode::FormulaNeedsName);
    if (use == FormulaUse::Channel)
        checkChannelName(name);
    return {name, Formula::parse(rest.substr(1), use)};
}

std::string Definition::text() const {
    return nameInFormula(name) + " = " + formula.text();
}

void checkDefinitions(const std::vector<Definition>& definitions) {
    if (definitions.size() > maxDefinitions)
        throw Error(ErrorCode::TooManyFormulas, {std::to_string(maxDefinitions)});
    std::set<std::string> notYetKnown;
    for (auto definition = definitions.rbegin(); definition != definitions.rend(); ++definition) {
        if (!notYetKnown.insert(definition->name).second)
            throw Error(ErrorCode::FormulaNameTaken, {definition->name});
        definition->formula.forEachName([&](const FormulaNode& node) {
            if (notYetKnown.contains(node.name))
                throw definition->formula.mistakeAt(node, ErrorCode::FormulaCycle, {node.name});
        });
    }
}

void checkChannelName(const std::string& name) {
    if (name.empty())
        throw Error(ErrorCode::FormulaNeedsName);
    if (isKeyword(name) || channelNumberIn(name))
        throw Error(ErrorCode::FormulaNameTaken, {name});
}

std::optional<int> channelNumberIn(std::string_view name) {
    if (name.size() < 2 || name.front() != 'c' || name[1] == '-')
        return std::nullopt;
    int number = 0;
    const auto [end, error] = std::from_chars(name.data() + 1, name.data() + name.size(), number);
    return error == std::errc() && end == name.data() + name.size() ? std::optional(number) : std::nullopt;
}

std::string nameInFormula(const std::string& name) {
    if (!name.empty() && identifierLength(name) == name.size() && !isKeyword(name))
        return name;
    std::string braced = "{";
    for (const char letter : name)
        braced.append(letter == '}' ? 2 : 1, letter);
    return braced + '}';
}

double evaluate(const FormulaNode& node, const std::function<double(const FormulaNode& name)>& valueOfName) {
    if (node.kind == FormulaNode::Kind::Name)
        return orMissing(valueOfName(node));
    std::array<double, 3> values{};
    for (std::size_t i = 0; i < node.arguments.size(); ++i)
        values[i] = evaluate(node.arguments[i], valueOfName);
    return node.op == Op::Number ? node.number : applyOp(node.op, values[0], values[1], values[2]);
}

} // namespace pixtally
