#include "core/stats/FormulaBinder.h"

#include "core/formula/NearNames.h"
#include "core/stats/Channels.h"

namespace pixtally {
namespace {

TermPtr storedTerm(const Frame& frame, int index, const Nodata& choice) {
    TermPtr term = planeTerm(frame.channels[index].plane, ValueKind::ofSamples(frame.type()));
    if (const std::optional<double> nodata = effectiveNodata(frame, choice))
        term = pointwiseTerm(Op::If, {pointwiseTerm(Op::Equal, {term, numberTerm(*nodata)}), numberTerm(NAN), term});
    if (frame.validity) {
        const TermPtr isValid = planeTerm(frame.validity, ValueKind::ofSamples(frame.validity->type()));
        term = pointwiseTerm(Op::If, {isValid, term, numberTerm(NAN)});
    }
    return term;
}

// As sampleFrom() works it out.
TermPtr channelTerm(const Frame& frame, const ChannelInfo& channel, const Nodata& nodata) {
    if (!channel.isMixed())
        return storedTerm(frame, channel.index, nodata);
    const bool isLuma = channel.kind == ChannelInfo::Kind::Luma;
    TermPtr term;
    for (int colour = 0; colour < 3; ++colour) {
        const double weight = isLuma ? std::array{299, 587, 114}[colour] : 1;
        const TermPtr part = pointwiseTerm(Op::Multiply, {numberTerm(weight), storedTerm(frame, colour, nodata)});
        term = term ? pointwiseTerm(Op::Add, {term, part}) : part;
    }
    term = pointwiseTerm(Op::Divide, {term, numberTerm(isLuma ? 1000 : 3)});
    return isInteger(frame.type()) ? pointwiseTerm(Op::Floor, {pointwiseTerm(Op::Add, {term, numberTerm(0.5)})}) : term;
}

template <typename Operand>
const Operand& operandOf(const Frame& frame, std::map<std::string, Operand> Operands::*kind, const std::string& key) {
    if (!frame.operands || !((*frame.operands).*kind).contains(key))
        throw Error(ErrorCode::OperandNotRead, {key});
    return ((*frame.operands).*kind).at(key);
}

} // namespace

TermPtr FormulaBinder::termOf(const Formula& formula) {
    TermPtr term = bind(formula, formula.root());
    if (!isWithinLimits(*term))
        throw formula.mistakeAt(formula.root(), ErrorCode::FormulaTooLarge);
    return term;
}

TermPtr FormulaBinder::termOf(const Definition& definition) {
    if (const auto known = m_defined.find(definition.name); known != m_defined.end())
        return known->second;
    const auto& stains = m_scope.processing().stains;
    if (stains && m_frame.channels.size() < 3)
        throw Error(ErrorCode::StainsNeedColours, {std::to_string(m_frame.channels.size())});
    const TermPtr term = termOf(definition.formula);
    return m_defined[definition.name] = definition.isRounded ? roundedTerm(term) : term;
}

TermPtr FormulaBinder::bind(const Formula& formula, const FormulaNode& node) {
    if (node.kind == FormulaNode::Kind::Name)
        return bindName(formula, node);
    if (node.kind == FormulaNode::Kind::Reduction) {
        const Operands::Reduced& reduced = operandOf(m_frame, &Operands::reductions, node.name);
        return planeTerm(reduced.plane, reduced.values);
    }
    if (node.kind != FormulaNode::Kind::Operation)
        return bindFilter(formula, node);
    if (node.op == Op::Number)
        return numberTerm(node.number);
    if (node.op == Op::X || node.op == Op::Y) {
        const int length = node.op == Op::X ? m_frame.size().width : m_frame.size().height;
        return std::make_shared<const Term>(Term{.values = ValueKind::ofWholes(0, length - 1), .op = node.op});
    }
    std::vector<TermPtr> arguments;
    arguments.reserve(node.arguments.size());
    for (const FormulaNode& argument : node.arguments)
        arguments.push_back(bind(formula, argument));
    return pointwiseTerm(node.op, std::move(arguments));
}

TermPtr FormulaBinder::bindFilter(const Formula& formula, const FormulaNode& node) {
    const TermPtr input = bind(formula, node.arguments.front());
    Term term{.kind = Term::Kind::Ranking,
              .values = input->values,
              .arguments = {input},
              .number = node.number,
              .rank = node.rank};
    if (node.kind == FormulaNode::Kind::Convolution) {
        const bool isWide = input->values.hasWideOperand;
        term.kind = Term::Kind::Convolution;
        term.values = {.hasWideOperand = isWide, .fitsFloat = !isWide};
        term.filter = node.name;
    }
    term.values.mayBeMissing = term.values.mayBeMissing || m_scope.processing().border == Border::Valid;
    return std::make_shared<const Term>(std::move(term));
}

TermPtr FormulaBinder::bindName(const Formula& formula, const FormulaNode& node) {
    const std::string key = m_scope.keyOf(node);
    const Frame& frame = key.empty() ? m_frame : *operandOf(m_frame, &Operands::frames, key);
    const bool isInput = m_scope.findInput(node.name) != nullptr;
    if (!isInput && !node.member.empty())
        throw formula.mistakeAt(node, ErrorCode::FormulaNoInput, {node.name});
    const std::string name = !isInput ? node.name : node.member.empty() ? "c0" : node.member;
    TermPtr& term = m_named[key + '.' + name];
    if (term)
        return term;
    if (const Definition* definition = isInput ? nullptr : m_scope.findDefinition(name)) {
        FormulaBinder other(frame, m_scope.processing());
        return term = key.empty() ? termOf(*definition) : other.termOf(*other.scope().findDefinition(name));
    }
    const std::vector<ChannelInfo> channels = storedChannels(frame);
    const ChannelInfo* channel = channelNamed(channels, name);
    if (channel == nullptr)
        throw unknownName(formula, node, frame);
    // A typed value is that of the measured file. An input has the one that it declares.
    Nodata nodata = m_scope.processing().nodata;
    if (isInput && nodata.source == Nodata::Source::Value)
        nodata = {};
    return term = channelTerm(frame, *channel, nodata);
}

Error FormulaBinder::unknownName(const Formula& formula, const FormulaNode& node, const Frame& frame) const {
    std::vector<std::string> known;
    for (const ChannelInfo& channel : storedChannels(frame)) {
        known.push_back(nameInFormula(channel.name));
        if (!channel.isMixed())
            known.push_back('c' + std::to_string(channel.index));
    }
    if (node.member.empty()) {
        for (const auto& [name, term] : m_defined)
            known.push_back(nameInFormula(name));
        for (const NamedInput& input : m_scope.processing().inputs)
            known.push_back(nameInFormula(input.name));
    }
    const std::string& name = node.member.empty() ? node.name : node.member;
    return formula.mistakeAt(node, ErrorCode::FormulaUnknownName, {name, nearestNames(name, known)});
}

} // namespace pixtally
