#pragma once

#include "core/formula/Operation.h"
#include "core/image/Error.h"

#include <functional>
#include <memory>

namespace pixtally {

inline constexpr int maxFormulaLength = 4000;
inline constexpr int maxFormulaDepth = 64;
inline constexpr int maxDefinitions = 100;
inline constexpr int maxMedianSide = 15;

// Only a channel's formula has pixels and frames to refer to.
enum class FormulaUse : std::uint8_t { Channel, Column };
enum class Rank : std::uint8_t { Median, Lowest, Highest };
enum class Reduction : std::uint8_t { Mean, Sum, Min, Max, Median, Stddev };
enum class ReductionAxis : std::uint8_t { Z, T, Frames };

// What stands in square brackets after a name.
struct FrameChoice {
    enum class Kind : std::uint8_t { Own, Fixed, Relative, Named };

    Kind kind = Kind::Own;
    int number = 0;
    std::string name;

    // With the brackets; empty for Own.
    std::string text() const;
};

struct FormulaNode {
    enum class Kind : std::uint8_t { Name, Operation, Convolution, Ranking, Reduction };

    Kind kind = Kind::Operation;
    int place = 0; // The byte of the text at which it starts.
    Op op = Op::Number;
    double number = 0;  // For Op::Number; for a Ranking, the side of the square.
    std::string name;   // For a Convolution, what Filter::parse() takes; for a Reduction, its whole text.
    std::string member; // What follows a Name and a dot.
    FrameChoice frame;
    Rank rank = Rank::Median;
    Reduction reduction = Reduction::Mean;
    ReductionAxis axis = ReductionAxis::Frames;
    std::vector<FormulaNode> arguments;
};

// A text that has no mistake in its form. Whether its names exist shows only with an image or a table.
class Formula {
public:
    // Throws an Error whose first two arguments are the text and the place of the mistake, in characters from 1.
    static Formula parse(std::string_view text, FormulaUse use);

    const std::string& text() const { return m_text; }
    const FormulaNode& root() const { return *m_root; }
    // One of its nodes as a formula. It keeps the whole text, for messages.
    Formula part(const FormulaNode& node) const { return {m_text, {m_root, &node}}; }
    // Such an Error, with more arguments after those two.
    Error mistakeAt(const FormulaNode& node, ErrorCode code, std::vector<std::string> more = {}) const;
    void forEachName(const std::function<void(const FormulaNode&)>& visit) const;

    bool operator==(const Formula& other) const { return m_text == other.m_text; }

private:
    Formula(std::string text, std::shared_ptr<const FormulaNode> root)
        : m_text(std::move(text)), m_root(std::move(root)) {}

    std::string m_text;
    std::shared_ptr<const FormulaNode> m_root;
};

// A channel or a column of the user's.
struct Definition {
    std::string name;
    Formula formula;
    bool isRounded = true; // Else a channel keeps the doubles that it is worked out in.

    // From "NAME = FORMULA".
    static Definition parse(std::string_view text, FormulaUse use);
    std::string text() const;

    bool operator==(const Definition&) const = default;
};

// Throws if there are too many, if two have one name, or if one uses itself or a later one.
void checkDefinitions(const std::vector<Definition>& definitions);
// Throws for a name that is empty or means something else in a channel's formula, such as x or c0.
void checkChannelName(const std::string& name);
// N for the name cN.
std::optional<int> channelNumberIn(std::string_view name);

// In braces, unless it is an identifier.
std::string nameInFormula(const std::string& name);
// As they are called, such as "clip(v, lo, hi)".
std::vector<std::string> formulaFunctions(FormulaUse use);

// For a column's formula. Missing values are NaN.
double evaluate(const FormulaNode& node, const std::function<double(const FormulaNode& name)>& valueOfName);

} // namespace pixtally
