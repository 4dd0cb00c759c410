#include "core/compute/TermRecipes.h"

#include "core/compute/RecipeSteps.h"

namespace pixtally {
namespace {

// Makes one kernel of all that lies between a term and the planes and filters under it.
class Flattener {
public:
    Flattener(const Frame& frame, Border border) : m_frame(frame), m_border(border) {}

    RecipePtr recipeOf(const Term& term, SampleType type) {
        add(term);
        if (m_expression.steps.size() == 1 && !m_inputs.empty() && m_inputs.front()->type == type)
            return m_inputs.front();
        return pointwiseRecipe(m_expression, m_inputs, type, *storedRecipe(m_frame, m_frame.channels.front().plane));
    }

private:
    RecipePtr inputFor(const Term& term) const {
        if (term.kind == Term::Kind::Samples)
            return storedRecipe(m_frame, term.plane);
        const Term& argument = *term.arguments.front();
        SampleType type = argument.values.losslessType();
        if (term.kind == Term::Kind::Ranking)
            return rankedRecipe(termRecipe(m_frame, argument, type, m_border), term.rank, static_cast<int>(term.number),
                                m_border);
        if (!isNarrow(type) && !argument.values.hasWideOperand) // That is within a filter's tolerance.
            type = SampleType::Float32;
        else if (argument.values.hasWideOperand && !isInteger(type))
            type = SampleType::Float64;
        return filteredRecipe(termRecipe(m_frame, argument, type, m_border), Filter::parse(term.filter), m_border);
    }

    int addInput(const RecipePtr& input) {
        const auto known = std::ranges::find(m_inputs, input->id, &ChannelRecipe::id);
        const int index = static_cast<int>(known - m_inputs.begin());
        if (known == m_inputs.end())
            m_inputs.push_back(input);
        return m_expression.add(Op::Input, index);
    }

    int add(const Term& term) {
        if (const auto known = m_steps.find(&term); known != m_steps.end())
            return known->second;
        if (term.kind != Term::Kind::Pointwise)
            return m_steps[&term] = addInput(inputFor(term));
        std::array<int, 3> from{};
        for (std::size_t i = 0; i < term.arguments.size(); ++i)
            from[i] = add(*term.arguments[i]);
        return m_steps[&term] = term.op == Op::Number ? m_expression.addNumber(term.number)
                                                      : m_expression.add(term.op, from[0], from[1], from[2]);
    }

    const Frame& m_frame;
    Border m_border;
    Expression m_expression;
    std::vector<RecipePtr> m_inputs;
    std::map<const Term*, int> m_steps;
};

} // namespace

RecipePtr termRecipe(const Frame& frame, const Term& term, SampleType type, Border border) {
    // Storing it rounds it.
    const bool roundsTwice =
        type == SampleType::Float32 && term.kind == Term::Kind::Pointwise && term.op == Op::ToFloat;
    return Flattener(frame, border).recipeOf(roundsTwice ? *term.arguments.front() : term, type);
}

} // namespace pixtally
