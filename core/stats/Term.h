#pragma once

#include "core/formula/ValueKind.h"
#include "core/image/Frame.h"
#include "core/stats/Filter.h"

#include <map>

namespace pixtally {

struct Term;
using TermPtr = std::shared_ptr<const Term>;

// A channel's formula, or a part of it, on one frame: planes have taken the place of its names.
struct Term {
    enum class Kind : std::uint8_t { Pointwise, Samples, Convolution, Ranking };

    Kind kind = Kind::Pointwise;
    ValueKind values;
    std::vector<TermPtr> arguments;
    Op op = Op::Number;
    double number = 0; // For Op::Number; for a Ranking, the side of the square.
    PlanePtr plane;
    std::string filter; // What Filter::parse() takes.
    Rank rank = Rank::Median;
};

TermPtr numberTerm(double number);
TermPtr planeTerm(const PlanePtr& plane, const ValueKind& values);
// Works out at once what needs no pixel.
TermPtr pointwiseTerm(Op op, std::vector<TermPtr> arguments);
// Rounded to its channelType().
TermPtr roundedTerm(const TermPtr& term);

// Whether the engine can work it out: its kernels and the tiles that it needs at once are bounded.
bool isWithinLimits(const Term& term);

// What a frame's formulas use beside its own channels. core/operands reads and makes these.
struct Operands {
    struct Reduced {
        PlanePtr plane;
        ValueKind values;

        bool operator==(const Reduced&) const = default;
    };

    std::map<std::string, FramePtr> frames;    // By FormulaScope::keyOf().
    std::map<std::string, Reduced> reductions; // By their text.

    bool operator==(const Operands&) const = default;
};

} // namespace pixtally
