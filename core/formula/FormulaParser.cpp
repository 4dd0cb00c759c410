#include "core/formula/FormulaParser.h"

#include "core/formula/Functions.h"
#include "core/formula/NearNames.h"

#include <charconv>
#include <cmath>

namespace pixtally {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

FormulaNode operation(Op op, int place, FormulaNode first) {
    FormulaNode node{.place = place, .op = op};
    node.arguments.push_back(std::move(first));
    return node;
}

FormulaNode operation(Op op, FormulaNode first, FormulaNode second) {
    const int place = first.place;
    FormulaNode node = operation(op, place, std::move(first));
    node.arguments.push_back(std::move(second));
    return node;
}

// Each of its functions reads one rule of the grammar, from the loosest binding to the tightest.
class Parser {
public:
    Parser(std::string_view text, FormulaUse use) : m_text(text), m_use(use) {}

    FormulaNode whole() {
        FormulaNode node = either();
        if (place() < std::ssize(m_text))
            throw unexpected();
        return node;
    }

private:
    using Rule = FormulaNode (Parser::*)();
    using Signs = std::initializer_list<std::pair<std::string_view, Op>>;

    FormulaNode either() { return chain(&Parser::both, {{"or", Op::Or}}); }
    FormulaNode both() { return chain(&Parser::negation, {{"and", Op::And}}); }
    FormulaNode negation();
    FormulaNode comparison();
    FormulaNode sum() { return chain(&Parser::product, {{"+", Op::Add}, {"-", Op::Subtract}}); }
    FormulaNode product() {
        return chain(&Parser::withSign, {{"*", Op::Multiply}, {"/", Op::Divide}, {"%", Op::Remainder}});
    }
    FormulaNode withSign();
    FormulaNode power();
    FormulaNode primary();
    FormulaNode call(const std::string& called, int start);
    FormulaNode operand(std::string named, int start);
    FrameChoice frameChoice();
    double number();
    std::string name();

    FormulaNode chain(Rule part, Signs signs);
    FormulaNode nested(Rule rule);
    // That of the next word.
    int place();
    bool take(std::string_view word);
    std::optional<Op> take(Signs signs);
    void expect(std::string_view word);
    Error unexpected();

    std::string_view m_text;
    FormulaUse m_use;
    std::size_t m_at = 0;
    int m_depth = 0;
};

int Parser::place() {
    m_at = std::min(m_text.find_first_not_of(formulaSpaces, m_at), m_text.size());
    return static_cast<int>(m_at);
}

bool Parser::take(std::string_view word) {
    const std::string_view rest = m_text.substr(place());
    if (!rest.starts_with(word) || identifierLength(rest) > word.size())
        return false;
    m_at += word.size();
    return true;
}

std::optional<Op> Parser::take(Signs signs) {
    for (const auto& [sign, op] : signs) {
        if (take(sign))
            return op;
    }
    return std::nullopt;
}

void Parser::expect(std::string_view word) {
    if (!take(word))
        throw unexpected();
}

Error Parser::unexpected() {
    const std::string_view rest = m_text.substr(place());
    if (rest.empty())
        return formulaMistake(m_text, m_at, ErrorCode::FormulaEndsEarly);
    std::size_t length = std::max<std::size_t>(identifierLength(rest), 1);
    while (length < rest.size() && continuesCharacter(rest[length]))
        ++length;
    return formulaMistake(m_text, m_at, ErrorCode::FormulaUnexpected, {std::string(rest.substr(0, length))});
}

FormulaNode Parser::nested(Rule rule) {
    if (++m_depth > maxFormulaDepth)
        throw formulaMistake(m_text, place(), ErrorCode::FormulaTooDeep, {std::to_string(maxFormulaDepth)});
    FormulaNode node = (this->*rule)();
    --m_depth;
    return node;
}

FormulaNode Parser::chain(Rule part, Signs signs) {
    FormulaNode node = (this->*part)();
    while (const std::optional<Op> op = take(signs))
        node = operation(*op, std::move(node), (this->*part)());
    return node;
}

FormulaNode Parser::negation() {
    const int start = place();
    return take("not") ? operation(Op::Not, start, nested(&Parser::negation)) : comparison();
}

// 1 < a < 5 is refused, as languages disagree on what it means.
FormulaNode Parser::comparison() {
    FormulaNode node = sum();
    const std::optional<Op> op = take({{"<=", Op::AtMost},
                                       {">=", Op::AtLeast},
                                       {"<", Op::Less},
                                       {">", Op::Greater},
                                       {"==", Op::Equal},
                                       {"!=", Op::Unequal}});
    return op ? operation(*op, std::move(node), sum()) : std::move(node);
}

FormulaNode Parser::withSign() {
    const int start = place();
    if (take("+"))
        return nested(&Parser::withSign);
    return take("-") ? operation(Op::Negate, start, nested(&Parser::withSign)) : power();
}

FormulaNode Parser::power() {
    FormulaNode node = primary();
    if (const int start = place(); take("**"))
        throw formulaMistake(m_text, start, ErrorCode::FormulaUnexpected, {"**"});
    return take("^") ? operation(Op::Power, std::move(node), nested(&Parser::withSign)) : std::move(node);
}

double Parser::number() {
    const std::string_view rest = m_text.substr(place());
    double value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (error != std::errc() || !(isDigit(rest.front()) || rest.front() == '.'))
        throw unexpected();
    m_at += end - rest.data();
    return value;
}

// An identifier may follow braces, as in {FITC BP}_mean.
std::string Parser::name() {
    std::string read;
    if (m_text.substr(place()).starts_with('{')) {
        const std::optional<std::string> braced = bracedName(m_text, m_at);
        if (!braced)
            throw formulaMistake(m_text, m_text.size(), ErrorCode::FormulaEndsEarly);
        read = *braced;
    }
    const std::string_view rest = m_text.substr(m_at);
    const std::size_t length = read.empty() || rest.starts_with('_') ? identifierLength(rest) : 0;
    m_at += length;
    if (read.append(rest.substr(0, length)).empty())
        throw unexpected();
    return read;
}

FormulaNode Parser::primary() {
    const int start = place();
    if (take("(")) {
        FormulaNode node = nested(&Parser::either);
        expect(")");
        return node;
    }
    if (take("nan"))
        return {.place = start, .number = NAN};
    if (const auto op = m_use == FormulaUse::Channel ? take({{"x", Op::X}, {"y", Op::Y}}) : std::nullopt)
        return {.place = start, .op = *op};
    const std::string_view rest = m_text.substr(start);
    const std::string_view word = rest.substr(0, identifierLength(rest));
    if (word == "and" || word == "or" || word == "not")
        throw unexpected();
    if (word.empty() && !rest.starts_with('{'))
        return {.place = start, .number = number()};
    std::string named = name();
    return !word.empty() && take("(") ? call(named, start) : operand(std::move(named), start);
}

FormulaNode Parser::operand(std::string named, int start) {
    FormulaNode node{.kind = FormulaNode::Kind::Name, .place = start, .name = std::move(named)};
    if (m_use == FormulaUse::Column) {
        if (node.name.starts_with('p') && m_text.substr(m_at).starts_with('.')) { // A percentile such as p99.9.
            const std::size_t dot = m_at;
            number();
            node.name += m_text.substr(dot, m_at - dot);
        }
        return node;
    }
    if (take("."))
        node.member = name();
    if (take("["))
        node.frame = frameChoice();
    if (node.member.empty() && take("."))
        node.member = name();
    return node;
}

FrameChoice Parser::frameChoice() {
    const std::optional<Op> sign = take({{"+", Op::Add}, {"-", Op::Subtract}});
    const std::string_view rest = m_text.substr(place());
    FrameChoice choice{sign ? FrameChoice::Kind::Relative : FrameChoice::Kind::Fixed};
    if (rest.empty() || !isDigit(rest.front())) {
        if (sign)
            throw unexpected();
        choice = {.kind = FrameChoice::Kind::Named, .name = name()};
    } else {
        const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), choice.number);
        if (error != std::errc())
            throw unexpected();
        m_at += end - rest.data();
        choice.number *= sign == Op::Subtract ? -1 : 1;
    }
    expect("]");
    return choice;
}

FormulaNode Parser::call(const std::string& called, int start) {
    const Function* function = findFunction(called, m_use);
    if (function == nullptr) {
        std::vector<std::string> known;
        for (const std::string& usage : formulaFunctions(m_use))
            known.push_back(usage.substr(0, usage.find('(')));
        throw formulaMistake(m_text, start, ErrorCode::FormulaUnknownFunction, {called, nearestNames(called, known)});
    }
    std::vector<FormulaNode> arguments;
    for (bool goesOn = !m_text.substr(place()).starts_with(')'); goesOn; goesOn = take(","))
        arguments.push_back(nested(&Parser::either));
    expect(")");
    std::optional<FormulaNode> node = function->callWith(std::move(arguments));
    if (!node)
        throw formulaMistake(m_text, start, ErrorCode::FormulaArguments, {function->usageWithLimits()});
    node->place = start;
    if (node->kind == FormulaNode::Kind::Reduction)
        node->name = m_text.substr(start, m_at - start);
    return std::move(*node);
}

} // namespace

FormulaNode parseFormula(std::string_view text, FormulaUse use) {
    return Parser(text, use).whole();
}

Error formulaMistake(std::string_view text, std::size_t place, ErrorCode code, std::vector<std::string> more) {
    const auto characters = place - std::ranges::count_if(text.substr(0, place), continuesCharacter);
    more.insert(more.begin(), {std::string(text), std::to_string(characters + 1)});
    return Error(code, std::move(more));
}

std::size_t identifierLength(std::string_view text) {
    const auto isPart = [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isDigit(letter);
    };
    return text.empty() || isDigit(text.front()) ? 0 : std::ranges::find_if_not(text, isPart) - text.begin();
}

std::optional<std::string> bracedName(std::string_view text, std::size_t& place) {
    std::string name;
    for (std::size_t at = place + 1; at < text.size(); name += text[at++]) {
        if (text[at] == '}' && !text.substr(++at).starts_with('}')) {
            place = at;
            return name;
        }
    }
    return std::nullopt;
}

} // namespace pixtally
