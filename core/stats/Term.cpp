#include "core/stats/Term.h"

#include <set>

namespace pixtally {
namespace {

// Of the tiles that the engine holds at once to make one tile.
constexpr int mostTiles = 64;
// These two count a part again for each filter that it is under, as it is worked out again there.
constexpr int mostSteps = 1000;
constexpr int mostFilters = 32;

bool isNumber(const TermPtr& term) {
    return term->kind == Term::Kind::Pointwise && term->op == Op::Number;
}

class SizeCount {
public:
    int tilesFor(const Term& root) {
        Kernel kernel;
        visit(root, kernel);
        return static_cast<int>(kernel.planes.size()) + kernel.filters + kernel.mostBelow;
    }
    bool isTooMuch() const { return m_steps > mostSteps || m_filters > mostFilters; }

private:
    struct Kernel {
        std::set<const Term*> seen;
        std::set<std::uint64_t> planes;
        int filters = 0;
        int mostBelow = 0;
    };

    void visit(const Term& term, Kernel& kernel) {
        if (!kernel.seen.insert(&term).second)
            return;
        ++m_steps;
        if (isTooMuch())
            return;
        if (term.kind == Term::Kind::Samples) {
            kernel.planes.insert(term.plane->id());
        } else if (term.kind == Term::Kind::Pointwise) {
            for (const TermPtr& argument : term.arguments)
                visit(*argument, kernel);
        } else {
            ++m_filters;
            ++kernel.filters;
            kernel.mostBelow = std::max(kernel.mostBelow, 9 + tilesFor(*term.arguments.front()));
        }
    }

    int m_steps = 0;
    int m_filters = 0;
};

} // namespace

TermPtr numberTerm(double number) {
    return std::make_shared<const Term>(Term{.values = ValueKind::ofNumber(number), .number = number});
}

TermPtr planeTerm(const PlanePtr& plane, const ValueKind& values) {
    return std::make_shared<const Term>(Term{.kind = Term::Kind::Samples, .values = values, .plane = plane});
}

TermPtr pointwiseTerm(Op op, std::vector<TermPtr> arguments) {
    std::vector<ValueKind> kinds(arguments.size());
    std::ranges::transform(arguments, kinds.begin(), &Term::values);
    const auto number = [&](std::size_t index) { return index < arguments.size() ? arguments[index]->number : 0; };
    const ValueKind values = ValueKind::of(op, kinds);
    if (std::ranges::all_of(arguments, isNumber) && op != Op::ToFloat)
        return numberTerm(applyOp(op, number(0), number(1), number(2)));
    // The usual powers are exact and quick this way.
    if (op == Op::Power && isNumber(arguments[1]) && number(1) == 2) {
        op = Op::Multiply;
        arguments[1] = arguments[0];
    } else if (op == Op::Power && values.isWhole) {
        op = Op::WholePower;
    }
    return std::make_shared<const Term>(Term{.values = values, .arguments = std::move(arguments), .op = op});
}

TermPtr roundedTerm(const TermPtr& term) {
    const SampleType type = term->values.channelType();
    Term rounded = type == SampleType::Float32 && !term->values.fitsFloat ? *pointwiseTerm(Op::ToFloat, {term}) : *term;
    rounded.values.hasWideOperand = ValueKind::ofSamples(type).hasWideOperand;
    return std::make_shared<const Term>(std::move(rounded));
}

bool isWithinLimits(const Term& term) {
    SizeCount count;
    return count.tilesFor(term) <= mostTiles && !count.isTooMuch();
}

} // namespace pixtally
